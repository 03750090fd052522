//! Damaged formulas and stored saves. Each is refused or works, and none panics or hangs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::{any_tree, economy};

const FRAGMENTS: &[&str] = &[
    "(",
    ")",
    ",",
    "'",
    "\"",
    "\\",
    " ",
    ".",
    "e",
    "E",
    "-",
    "^",
    "/",
    "*",
    "=",
    "<",
    "!",
    "0",
    "9",
    "n",
    "é",
    "×",
    "\u{a0}",
    "\0",
    "😀",
    "1e308",
    "1e-400",
    "e9000000000000000",
    "e-99999999999999999999",
    "not ",
    " and ",
    "stat(",
    "cap(",
    "if(",
    "mod(",
    "exp(",
    "rate(",
    "earned(",
    "Mouse",
    "__proto__",
];

fn damaged_formula() -> impl Strategy<Value = String> {
    let insert = prop_oneof![9 => select(FRAGMENTS).prop_map(id), 1 => any::<char>().prop_map(String::from)];
    let edit = (any::<Index>(), 0..3_usize, insert, prop_oneof![30 => 0..2_usize, 1 => 2..300_usize]);
    (any_tree(), vec(edit, 1..4)).prop_map(|(tree, edits)| {
        let mut letters = Vec::from_iter(tree.to_string().chars());
        for (at, removed, text, times) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..(at + removed).min(letters.len()), text.repeat(times).chars());
        }
        String::from_iter(letters)
    })
}

fn strange_value() -> impl Strategy<Value = Value> {
    let Value::Array(values) = json!([
        0, 1, 2, 3, -1, 0.5, -0.0, 5e-324, 1e-300, 1e15, 9_007_199_254_740_992.0, 1e300, f64::MAX,
        "1e400", "1e-400", "-1e400", "1e9000000000000000", "1e9000000000000001", "12", "NaN", "",
        "a", "u0", "stranger", "Points", "Building", "__proto__", "Permanent", "MulFactor",
        null, true, [], {}, [1.5, 400], [1, 1e300], { "seconds": 1e308 }, { "ticks": 0 },
    ]) else {
        unreachable!()
    };
    select(values)
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(list) => list.iter().zip(0..).for_each(|(it, at)| pointers(it, format!("{here}/{at}"), found)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| pointers(it, format!("{here}/{key}"), found)),
        _ => {}
    }
    found.push(here);
}

/// Replaces a value somewhere. A list or an object may instead lose an entry, or gain a copy of one.
fn damage(stored: &mut Value, (place, entry, kind, strange): (Index, Index, u8, Value)) {
    let mut found = Vec::new();
    pointers(stored, String::new(), &mut found);
    match (stored.pointer_mut(place.get::<String>(&found)).unwrap(), kind) {
        (Value::Array(list), 0) if !list.is_empty() => drop(list.remove(entry.index(list.len()))),
        (Value::Array(list), 1) if !list.is_empty() => list.push(entry.get(list).clone()),
        (Value::Object(fields), 0 | 1) if !fields.is_empty() => {
            let key = fields.keys().nth(entry.index(fields.len())).unwrap().clone();
            let taken = fields.remove(&key).unwrap();
            fields.extend(strange.as_str().map(|name| (id(name), taken)));
        }
        (value, _) => *value = strange,
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_damaged_formula_has_a_value_or_a_column(economy in economy(), formulas in vec(damaged_formula(), 30)) {
        let mut game = Game::of(&economy.save)?;
        for text in formulas {
            match game.learn_formula(text.as_str().into(), Place::of("formula")) {
                Ok(formula) => {
                    let value = game.evaluate(formula)?;
                    prop_assert_eq!(value.to_string().parse(), Ok(value), "{}", text);
                }
                Err(error) => {
                    let column = error.problem().column.unwrap() as usize;
                    prop_assert!((1..=text.chars().count() + 1).contains(&column), "{text}: {error}");
                }
            }
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_plays_and_reloads(
        economy in economy(),
        attempts in vec(vec((any::<Index>(), any::<Index>(), 0..3_u8, strange_value()), 1..3), 8),
    ) {
        let load = |stored| load_save_as(stored, &economy.content, economy.save.notation);
        for edits in attempts {
            let mut damaged = stored(&economy.save);
            edits.into_iter().for_each(|edit| damage(&mut damaged, edit));
            let Some(Ok(Loaded { mut save, .. })) = serde_json::from_value(damaged.clone()).ok().map(load) else { continue };
            if let Err(error) = apply_game_tick(&mut save, ticks(1.0)) {
                prop_assert_eq!((error.code(), error.path()), (ErrorCode::LimitExceeded, "tick"), "{}", damaged);
            }
            let reloaded = load(serde_json::from_str(&stored(&save).to_string())?)?.save;
            prop_assert_eq!(stored(&reloaded), stored(&save), "{}", damaged);
        }
    }
}
