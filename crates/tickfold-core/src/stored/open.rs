//! Joins a stored save, or none, to today's content.

use serde::Serialize;

use super::{StoredBuilding, StoredSave, UnknownBuilding, UnknownItems, UnknownUpgrade};
use crate::check::{BOUGHT_BUILDINGS, BOUGHT_UPGRADES, Checker, Path, Rule, set_of};
use crate::content::Index;
use crate::effect::Aim;
use crate::formula::Measure;
use crate::{Amount, BoughtBuilding, Content, Error, ErrorCode, Game, Notation, Property, Record, Result, Save, name};

/// A building of an opened save.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OpenedBuilding {
    /// The position of its definition in the content.
    pub definition: usize,
    /// Units owned.
    pub amount: Amount,
    /// Units bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bought: Option<Amount>,
    /// What it has made so far.
    pub produced_value: Amount,
}

/// What opening a stored save comes to, with definitions by their positions in the content. The modifiers, the clock,
/// the levels and any other resources and earnings are as they were stored.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    /// The balance.
    pub no_points: Amount,
    /// The buildings owned.
    pub buildings: Vec<OpenedBuilding>,
    /// The upgrades owned.
    pub upgrades: Vec<usize>,
    /// The content's resources.
    pub resources: Record<String, Amount>,
    /// The earnings that the engine counts.
    pub earned: Record<String, Amount>,
    /// What the content lacks.
    pub unknown_items: Option<UnknownItems>,
    /// One for each name that the content lacks.
    #[cfg_attr(feature = "typescript", tsify(type = "Problem[]"))]
    pub warnings: Vec<Error>,
}

/// An opened save.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The save, with definitions from the content.
    pub save: Save,
    /// One for each name that the content lacks.
    pub warnings: Vec<Error>,
}

struct Opener<'a> {
    content: &'a Content,
    index: Index<'a>,
    notation: Notation,
    opened: Opened,
}

impl Opener<'_> {
    /// Refuses what the save's type would clip.
    fn amount(&self, path: Path, amount: Amount) -> Result<Amount> {
        if Rule::NotNegative.check(path, amount)? > self.notation.max() {
            let complaint = "must fit a double unless the option Decimal is given";
            return Err(path.number_error(ErrorCode::LimitExceeded, complaint, amount));
        }
        Ok(self.notation.round(amount))
    }

    fn start(&self, name: &str) -> Result<Amount> {
        self.amount(Path::Root("start").field(name), self.content.start.get(name).copied().unwrap_or_default())
    }

    fn warn(&mut self, path: Path, name: &str) {
        let which = "the content lacks: it is kept, but has no effect";
        self.opened.warnings.push(path.name_error(ErrorCode::UnknownId, name, which));
    }

    fn buildings(&mut self, stored: &[StoredBuilding]) -> Result<()> {
        // These have `bought` from the start, so that a prestige reset keeps them for what makes them.
        let mut given = set_of(&mut self.content.buildings.iter().map(|building| building.rules.product()));
        self.content.each_terms(&mut |_, terms| terms.grants.keys().for_each(|name| _ = given.insert(name, 0)));
        let mut is_in_save = vec![false; self.content.buildings.len()];
        for (position, building) in stored.iter().enumerate() {
            let path = BOUGHT_BUILDINGS.at(position);
            let Some(&definition) = self.index.buildings.get(&*building.id) else {
                self.warn(path.field("id"), &building.id);
                let unknown = UnknownBuilding { position: position as f64, building: building.clone() };
                self.opened.unknown_items.get_or_insert_default().buildings.push(unknown);
                continue;
            };
            let amount = self.amount(path.field("amount"), building.amount)?;
            let bought = building.bought.map(|bought| self.amount(path.field("bought"), bought)).transpose()?;
            let bought = bought.or(given.contains_key(&*building.id).then_some(amount));
            let produced_value = self.amount(path.field("producedValue"), building.produced_value)?;
            self.opened.buildings.push(OpenedBuilding { definition, amount, bought, produced_value });
            is_in_save[definition] = true;
        }
        for (definition, id) in self.content.buildings.iter().map(|building| &*building.rules.id).enumerate() {
            if !is_in_save[definition] && (given.contains_key(id) || self.content.start.contains_key(id)) {
                let (amount, bought) = (self.start(id)?, Some(Amount::ZERO));
                self.opened.buildings.push(OpenedBuilding { definition, amount, bought, produced_value: Amount::ZERO });
            }
        }
        Ok(())
    }

    fn upgrades(&mut self, stored: &StoredSave) -> Result<()> {
        let upgrades = &self.content.upgrades;
        self.opened.upgrades.extend((0..upgrades.len()).filter(|&definition| upgrades[definition].rules.innate));
        for (position, id) in stored.bought_upgrades.iter().enumerate() {
            match self.index.upgrades.get(&**id).map(|&definition| (definition, &upgrades[definition].rules)) {
                Some((_, rules)) if rules.innate => {}
                Some((definition, rules)) => {
                    if let Some(&level) = stored.levels.get(id).filter(|_| rules.has_levels()) {
                        Rule::PositiveCount.check(Path::Root("levels").field(id), level.into())?;
                    }
                    self.opened.upgrades.push(definition);
                }
                None => {
                    self.warn(BOUGHT_UPGRADES.at(position), id);
                    let unknown = UnknownUpgrade { position: position as f64, id: id.clone() };
                    self.opened.unknown_items.get_or_insert_default().upgrades.push(unknown);
                }
            }
        }
        Ok(())
    }

    fn records(&mut self, stored: &StoredSave) -> Result<()> {
        for name in self.content.resources() {
            let amount =
                stored.resources.get(name).map(|&amount| self.amount(Path::Root("resources").field(name), amount));
            self.opened.resources.insert(name.clone(), amount.unwrap_or_else(|| self.start(name))?);
        }
        // In a game that declares none, the field is the app's own.
        for (name, amount) in stored.resources.iter().filter(|_| self.content.resources.is_some()) {
            if !self.index.resources.contains_key(&**name) && amount.is_finite() {
                let path = Path::Field(&Path::Root("resources"), name);
                self.opened.warnings.push(path.name_error(
                    ErrorCode::UnknownId,
                    name,
                    "the content lacks: it is kept as it is",
                ));
            }
        }
        // No formula needs these, so what is no amount among them may be the app's own.
        let counted = |name: &&String| {
            (self.index.is_stock(name) || *name == name::MOUSE) && Rule::NotNegative.allows(stored.earned[*name])
        };
        let mut names: Vec<_> = stored.earned.keys().filter(counted).collect();
        self.content.each_formula(&mut |_, formula| {
            names.extend(formula.references().filter(|it| it.measure == Measure::Earned).map(|it| &it.name));
        });
        for name in names.into_iter().filter(|name| !name::is_unsafe_key(name)) {
            let amount =
                self.amount(Path::Root("earned").field(name), stored.earned.get(name).copied().unwrap_or_default())?;
            self.opened.earned.insert(name.clone(), amount);
        }
        Ok(())
    }

    fn modifiers(&mut self, stored: &StoredSave) {
        if stored.modifiers.is_empty() {
            return;
        }
        let mut targets = [vec![name::MOUSE, name::BUILDING], self.content.stat_names()].concat();
        for rules in self.content.buildings.iter().map(|building| &building.rules) {
            rules.tags.iter().chain([&rules.id]).for_each(|name| targets.push(name));
        }
        let targets = set_of(&mut targets.into_iter());
        for (target, _) in
            stored.modifiers.iter().filter(|(target, list)| !list.is_empty() && !targets.contains_key(&***target))
        {
            self.warn(Path::Root("modifiers").field(target), target);
        }
    }
}

impl Content {
    /// Those that are declared, read or changed.
    fn stat_names(&self) -> Vec<&str> {
        let effects = self.upgrades.iter().flat_map(|upgrade| &upgrade.rules.effects);
        let changed = effects.filter(|effect| effect.aim() == Aim::Property(Property::Stat)).flat_map(|it| &it.targets);
        let mut names: Vec<_> = self.stats.iter().flatten().chain(changed).map(String::as_str).collect();
        self.each_formula(&mut |_, formula| {
            names.extend(formula.references().filter(|it| it.measure == Measure::Stat).map(|it| &*it.name));
        });
        names
    }

    /// Opens a stored save, or starts a new game. Whatever of a new game's a stored save lacks is added, points aside.
    /// `unknown` is for an app that has stored that field of a save as it was.
    pub fn open(
        &self,
        stored: Option<&mut StoredSave>,
        unknown: Option<&UnknownItems>,
        notation: Notation,
    ) -> Result<Opened> {
        let (is_new, mut empty) = (stored.is_none(), StoredSave::default());
        let stored = stored.unwrap_or(&mut empty);
        stored.take_back(unknown)?;
        let index = Checker::first(|checker| self.check(checker))?;
        let mut opener = Opener { content: self, index, notation, opened: Opened::default() };
        opener.opened.no_points = if is_new {
            opener.start(name::POINTS)?
        } else {
            opener.amount(Path::Root("noPoints"), stored.no_points)?
        };
        opener.buildings(&stored.bought_buildings)?;
        opener.upgrades(stored)?;
        opener.records(stored)?;
        opener.modifiers(stored);
        Ok(opener.opened)
    }
}

fn assemble(opened: Opened, mut stored: StoredSave, content: &Content, notation: Notation) -> Loaded {
    let building = |OpenedBuilding { definition, amount, bought, produced_value }| BoughtBuilding {
        building: content.buildings[definition].clone(),
        amount,
        bought,
        produced_value,
    };
    stored.resources.extend(opened.resources);
    stored.earned.extend(opened.earned);
    let save = Save {
        no_points: opened.no_points,
        bought_buildings: opened.buildings.into_iter().map(building).collect(),
        bought_upgrades: opened.upgrades.into_iter().map(|definition| content.upgrades[definition].clone()).collect(),
        modifiers: stored.modifiers,
        tick: stored.tick,
        resources: stored.resources,
        levels: stored.levels,
        earned: stored.earned,
        unknown_items: opened.unknown_items,
        notation,
        ..Save::default()
    };
    Loaded { save, warnings: opened.warnings }
}

/// A new game, with its `start`, its resources, its innate upgrades, and each building that is produced or granted.
pub fn new_save(content: &Content, notation: Notation) -> Result<Save> {
    Ok(assemble(content.open(None, None, notation)?, StoredSave::default(), content, notation).save)
}

/// Opens a stored save with today's definitions. A name that the content lacks is reported, and is kept.
pub fn load_save(stored: StoredSave, content: &Content) -> Result<Loaded> {
    load_save_as(stored, content, Notation::Number)
}

/// The same, for a game whose amounts may go past a double.
pub fn load_save_as(mut stored: StoredSave, content: &Content, notation: Notation) -> Result<Loaded> {
    let loaded = assemble(content.open(Some(&mut stored), None, notation)?, stored, content, notation);
    // In Rust every key of the records is the engine's, so what opens must compile.
    Game::of(&loaded.save).map(|_| loaded)
}
