//! One save's compiled game: how its state gets in, and its changes out.

use std::sync::Arc;

use tickfold_core::{
    Amount, Changes, CounterId, EntryId, Game, ListChanges, Modifier, NameId, Notation, OfferId, Place, Query, Stall,
    TickResult, Write,
};
use wasm_bindgen::prelude::*;

use crate::convert::{Result, read, write};
use crate::items;
use crate::rows::Rows;

#[wasm_bindgen]
#[derive(Default)]
pub struct CompiledGame {
    pub(crate) game: Game,
    modifiers: Vec<Arc<Modifier>>,
    /// Rows of four: a counter, the two parts of its value, and its carry, or infinity if it is absent.
    counters: Vec<f64>,
    /// What the last export that returned an address left there.
    numbers: Vec<f64>,
    lists: Option<Box<ListChanges>>,
    pub(crate) last_tick: Option<TickResult>,
    pub(crate) last_stall: Option<Stall>,
}

fn place(root: &str, position: Option<u32>) -> Place {
    position.map_or_else(|| Place::of(root), |position| Place::at(root, position as usize))
}

pub(crate) fn handles<T>(numbers: Vec<u32>, handle: fn(u32) -> T) -> Vec<T> {
    numbers.into_iter().map(handle).collect()
}

impl CompiledGame {
    /// Leaves some numbers in memory, after their count, and returns the address.
    pub(crate) fn try_reply(&mut self, fill: impl FnOnce(&mut Rows) -> Result<()>) -> Result<*const f64> {
        self.numbers.clear();
        self.numbers.push(0.0);
        fill(&mut Rows { game: &mut self.game, numbers: &mut self.numbers })?;
        self.numbers[0] = (self.numbers.len() - 1) as f64;
        Ok(self.numbers.as_ptr())
    }

    pub(crate) fn reply(&mut self, fill: impl FnOnce(&mut Rows)) -> Result<*const f64> {
        self.try_reply(|rows| {
            fill(rows);
            Ok(())
        })
    }

    pub(crate) fn reply_amount(&mut self, amount: Amount) -> Result<*const f64> {
        self.reply(|rows| _ = rows.amount(amount))
    }

    /// The rows that [`CompiledGame::set_counters`] reads, for a caller that can't reach into memory.
    pub fn counter_rows(&mut self) -> &mut Vec<f64> {
        &mut self.counters
    }

    /// What stands at the address that was returned last.
    pub fn last_numbers(&self) -> &[f64] {
        &self.numbers[1..]
    }
}

#[wasm_bindgen]
impl CompiledGame {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = learnName)]
    pub fn learn_name(&mut self, name: &str) -> u32 {
        self.game.learn_name(name).0
    }

    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(&self, name: u32) -> String {
        self.game.text_of(NameId(name)).to_owned()
    }

    #[wasm_bindgen(js_name = learnBuilding)]
    pub fn learn_building(&mut self, rules: JsValue, position: u32) -> Result<u32> {
        Ok(self.game.learn_building(read(rules)?, Place::bought_building(position as usize))?.0)
    }

    #[wasm_bindgen(js_name = learnUpgrade)]
    pub fn learn_upgrade(&mut self, rules: JsValue, position: u32) -> Result<u32> {
        Ok(self.game.learn_upgrade(read(rules)?, Place::bought_upgrade(position as usize))?.0)
    }

    #[wasm_bindgen(js_name = learnModifier)]
    pub fn learn_modifier(&mut self, modifier: JsValue, list: &str, position: u32) -> Result<u32> {
        let modifier: Modifier = read(modifier)?;
        modifier.check_at(&place(list, Some(position)))?;
        self.modifiers.push(Arc::new(modifier));
        Ok(self.modifiers.len() as u32 - 1)
    }

    #[wasm_bindgen(js_name = learnItem)]
    pub fn learn_item(&mut self, item: JsValue, when: JsValue, root: &str, position: Option<u32>) -> Result<u32> {
        Ok(self.game.learn_item(items::item(item)?, read(when)?, place(root, position))?.0)
    }

    #[wasm_bindgen(js_name = learnFormula)]
    pub fn learn_formula(&mut self, formula: JsValue, path: &str) -> Result<u32> {
        Ok(self.game.learn_formula(read(formula)?, Place::of(path))?.0)
    }

    #[wasm_bindgen(js_name = holdBuildings)]
    pub fn hold_buildings(&mut self, entries: Vec<u32>) -> Result<()> {
        Ok(self.game.hold_buildings(&handles(entries, EntryId))?)
    }

    /// Returns the game's era.
    #[wasm_bindgen(js_name = holdUpgrades)]
    pub fn hold_upgrades(&mut self, entries: Vec<u32>) -> Result<u32> {
        self.game.hold_upgrades(&handles(entries, EntryId))?;
        Ok(self.game.era())
    }

    #[wasm_bindgen(js_name = holdModifiers)]
    pub fn hold_modifiers(&mut self, target: u32, modifiers: &[u32]) {
        self.game
            .hold_modifiers(NameId(target), modifiers.iter().map(|&it| self.modifiers[it as usize].clone()).collect());
    }

    #[wasm_bindgen(js_name = holdModifierTargets)]
    pub fn hold_modifier_targets(&mut self, targets: Vec<u32>) -> Result<()> {
        Ok(self.game.hold_modifier_targets(handles(targets, NameId))?)
    }

    #[wasm_bindgen(js_name = mayReset)]
    pub fn may_reset(&self, offers: Vec<u32>) -> bool {
        self.game.may_reset(&handles(offers, OfferId))
    }

    #[wasm_bindgen(js_name = holdResources)]
    pub fn hold_resources(&mut self, names: Vec<u32>) {
        self.game.hold_resources(handles(names, NameId));
    }

    /// The address of the counters that a command reads: twice each one's number, plus 1 if it is a fallback.
    pub fn reads(&mut self, query: Query, subjects: &[u32]) -> Result<*const f64> {
        self.try_reply(|Rows { game, numbers }| {
            let reads = game.reads(query, subjects)?;
            numbers.extend(reads.iter().map(|read| f64::from(2 * read.counter.0 + u32::from(read.is_fallback))));
            Ok(())
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Location")]
    pub fn locate(&self, counter: u32) -> JsValue {
        write(&self.game.locate(CounterId(counter)))
    }

    /// The address at which to write this many numbers, as rows for `setCounters`.
    #[wasm_bindgen(js_name = makeRoom)]
    pub fn make_room(&mut self, length: usize) -> *const f64 {
        self.counters.resize(length, 0.0);
        self.counters.as_ptr()
    }

    #[wasm_bindgen(js_name = setNotation)]
    pub fn set_notation(&mut self, notation: Notation) {
        self.game.set_notation(notation);
    }

    #[wasm_bindgen(js_name = setCounters)]
    pub fn set_counters(&mut self, length: usize) -> Result<()> {
        for &[counter, m, e, carry] in self.counters[..length].as_chunks().0 {
            self.game.set(CounterId(counter as u32), carry.is_finite().then(|| Amount::from_parts([m, e])), carry)?;
        }
        Ok(())
    }

    /// The address of 1 if lists have changed too or else 0, and then a row for each counter that has.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&mut self) -> *const f64 {
        let Changes { writes, lists } = self.game.take_changes();
        self.numbers.resize(2 + 4 * writes.len(), 0.0);
        (self.numbers[0], self.numbers[1]) = ((1 + 4 * writes.len()) as f64, u8::from(lists.is_some()).into());
        let (rows, mut at) = (&mut self.numbers[2..], 0);
        while let Some(&Write { counter, is_present, parts: [m, e], carry }) = writes.get(at / 4) {
            (rows[at], rows[at + 1], rows[at + 2]) = (counter.0.into(), m, e);
            rows[at + 3] = if is_present { carry } else { f64::INFINITY };
            at += 4;
        }
        self.lists = lists;
        self.numbers.as_ptr()
    }

    #[wasm_bindgen(js_name = takeListChanges, unchecked_return_type = "ListChanges")]
    pub fn take_list_changes(&mut self) -> JsValue {
        write(&self.lists.take())
    }
}
