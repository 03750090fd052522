//! Random whole economies: tags, levels, formulas, stats, caps, costs, grants and resets.

use std::fmt;

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};
use strum::VariantArray;
use tickfold_core::*;

use crate::arbitrary::{self, quarters, some_of};
use crate::build::*;
use crate::naive::{Naive, Trees};
use crate::tree::{Tree, tree};

const BUILDINGS: &[&str] = &["a", "b", "c d"];
const UPGRADES: &[&str] = &["u0", "u1", "u2", "u3", "u4", "u5"];
pub const ITEMS: usize = BUILDINGS.len() + UPGRADES.len();
pub const STOCKS: &[&str] = &["Points", "wood", "ore", "a", "b"];
pub const CAPPED: &[&str] = &["Points", "wood", "ore"];
pub const STATS: &[&str] = &["luck", "mood"];
pub const MODIFIED: &[&str] = &["a", "b", "farm", "Mouse", "Building", "luck", "mood"];
const POWERED: &[&str] = &["a", "b", "c d", "farm", "both", "Building", "Mouse"];
const PRICED: &[&str] = &["a", "b", "u0", "u1", "farm", "both", "perk", "Building", "Upgrade"];
const RESET: &[&str] =
    &["Points", "Building", "Upgrade", "Resource", "Modifier", "a", "u1", "farm", "perk", "both", "wood", "x"];
const COUNTED: &[&str] =
    &["Points", "a", "c d", "u0", "u1", "farm", "both", "perk", "wood", "Seconds", "Building", "Upgrade", "nothing"];

#[derive(Clone)]
pub struct Economy {
    pub content: Content,
    pub save: Save,
    pub trees: Trees,
}

impl Economy {
    pub fn naive(&self) -> Naive<'_> {
        Naive::with_trees(&self.save, &self.trees)
    }
}

/// As JSON, so that a failing case can be pasted into a test.
impl fmt::Debug for Economy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} {}", self.save.notation, json(&self.content), stored(&self.save))
    }
}

/// A piece of content, with the trees of its formulas.
#[derive(Clone, Debug)]
struct Piece(Value, Vec<Tree>);

impl Piece {
    fn plain(value: Value) -> Self {
        Self(value, Vec::new())
    }

    fn list(pieces: Vec<Self>) -> Self {
        Self(pieces.iter().map(|it| it.0.clone()).collect(), pieces.into_iter().flat_map(|it| it.1).collect())
    }

    fn with(mut self, key: &str, piece: Self) -> Self {
        self.0[key] = piece.0;
        self.1.extend(piece.1);
        self
    }
}

/// What a formula may read. Each reads only those before it, so nothing leads round in a circle.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Counters,
    Luck,
    Stats,
    Caps,
    Rates,
}

fn tree_of(reach: Reach) -> BoxedStrategy<Tree> {
    let mut reads = Vec::from_iter(COUNTED.iter().map(|&name| ("", name)));
    reads.extend([("bought", "a"), ("bought", "both"), ("earned", "Points"), ("earned", "wood"), ("produced", "farm")]);
    if reach >= Reach::Caps {
        reads.extend([("cap", "wood")]);
    }
    if reach >= Reach::Rates {
        reads.extend([("rate", "Points"), ("rate", "wood"), ("rate", "a"), ("baseRate", "Points")]);
    }
    tree(reads, &STATS[..(reach as usize).min(2)])
}

pub fn any_tree() -> BoxedStrategy<Tree> {
    tree_of(Reach::Rates)
}

fn text(reach: Reach) -> impl Strategy<Value = Piece> {
    tree_of(reach).prop_map(|tree| Piece(json!(tree.to_string()), vec![tree]))
}

fn formula(reach: Reach, numbers: std::ops::Range<i32>) -> impl Strategy<Value = Piece> {
    prop_oneof![3 => quarters(numbers).prop_map(|number| Piece::plain(json!(number))), 2 => text(reach)]
}

fn effect_on(targets: &'static [&'static str], aim: Value, reach: Reach, top: i32) -> BoxedStrategy<Piece> {
    let kind = select(&EffectType::VARIANTS[..5]);
    (kind, some_of(targets, 1..3), some_of(&POWERED[..6], 1..3), formula(reach, -2..top))
        .prop_map(move |(kind, targets, counted, value)| {
            let mut configuration = aim.clone();
            (configuration["type"], configuration["targets"]) = (json!(kind), json!(counted));
            Piece::plain(json!({ "targets": targets, "configuration": configuration })).with("value", value)
        })
        .boxed()
}

fn any_effect() -> impl Strategy<Value = Piece> {
    let share = json!({ "targets": ["Mouse"], "configuration": { "type": "ProductionShare" } });
    prop_oneof![
        4 => effect_on(POWERED, json!({}), Reach::Caps, 12),
        1 => formula(Reach::Caps, 0..4).prop_map(move |value| Piece::plain(share.clone()).with("value", value)),
        2 => effect_on(&["u0", "u1", "u2", "perk"], json!({ "itemType": "Upgrade" }), Reach::Counters, 12),
        2 => effect_on(POWERED, json!({ "property": "baseValue" }), Reach::Caps, 12),
        3 => effect_on(PRICED, json!({ "property": "price" }), Reach::Caps, 8),
        1 => effect_on(&["luck"], json!({ "property": "stat" }), Reach::Counters, 12),
        1 => effect_on(&["mood"], json!({ "property": "stat" }), Reach::Luck, 12),
        2 => effect_on(CAPPED, json!({ "property": "cap" }), Reach::Stats, 800),
    ]
}

fn record(names: &'static [&'static str], numbers: std::ops::Range<i32>) -> impl Strategy<Value = Piece> {
    weighted(0.4, vec((select(names), formula(Reach::Rates, numbers)), 1..3)).prop_map(|entries| {
        entries.into_iter().flatten().fold(Piece::plain(json!({})), |record, (name, value)| record.with(name, value))
    })
}

fn terms(tags: &'static [&'static str]) -> impl Strategy<Value = Piece> {
    let condition = prop_oneof![
        text(Reach::Rates),
        (0..6).prop_map(|amount| Piece::plain(json!({ "type": "Building", "id": "a", "amount": amount }))),
        select(UPGRADES).prop_map(|id| Piece::plain(json!({ "type": "Upgrade", "id": id }))),
    ];
    let (growth, rounding) = (select(&[1.0, 1.07, 1.5, 2.0][..]), select(&["down", "up", "none"][..]));
    let plain = (subsequence(tags, 0..=2), weighted(0.5, growth), weighted(0.5, rounding));
    (plain, weighted(0.3, condition), record(&STOCKS[1..], 0..12), record(STOCKS, -8..24)).prop_map(
        |((tags, growth, rounding), condition, costs, grants)| {
            Piece::plain(json!({ "tags": tags, "priceGrowth": growth, "rounding": rounding }))
                .with("unlockConditions", Piece::list(Vec::from_iter(condition)))
                .with("costs", costs)
                .with("grants", grants)
        },
    )
}

fn any_building() -> impl Strategy<Value = Piece> {
    (terms(&["farm", "both"]), quarters(0..20), weighted(0.5, select(STOCKS)), formula(Reach::Rates, 1..200)).prop_map(
        |(mut terms, value, produces, price)| {
            (terms.0["baseValue"], terms.0["produces"]) = (json!(value), json!(produces));
            terms.with("basePrice", price)
        },
    )
}

fn any_upgrade() -> impl Strategy<Value = Piece> {
    let levels = select(vec![json!(null), json!(4), json!("Unlimited")]);
    let resets = weighted(0.2, (some_of(RESET, 1..5), some_of(RESET, 0..3)));
    (terms(&["perk", "both"]), vec(any_effect(), 0..3), formula(Reach::Rates, 0..400), levels, 0..8, resets).prop_map(
        |(mut terms, effects, price, levels, innate_if_0, resets)| {
            let (resets, keeps) = resets.unwrap_or_default();
            (terms.0["maxLevel"], terms.0["innate"]) = (levels, json!(innate_if_0 == 0));
            (terms.0["resets"], terms.0["keeps"]) = (json!(resets), json!(keeps));
            terms.with("price", price).with("effects", Piece::list(effects))
        },
    )
}

fn named(ids: &[&str], pieces: Vec<Piece>) -> Piece {
    Piece::list(pieces.into_iter().zip(ids).map(|(piece, id)| piece.with("id", Piece::plain(json!(id)))).collect())
}

fn stored_save() -> impl Strategy<Value = Value> {
    let buildings = vec(weighted(0.8, (0..7, weighted(0.3, 0..7), quarters(0..200))), BUILDINGS.len());
    let amounts = (quarters(0..20_000), vec(quarters(0..200), 5));
    (buildings, vec(0..4, UPGRADES.len()), amounts).prop_map(|(buildings, levels, (points, amounts))| {
        let buildings = BUILDINGS.iter().zip(buildings).filter_map(|(id, counters)| {
            counters.map(
                |(amount, bought, made)| json!({ "id": id, "amount": amount, "bought": bought, "producedValue": made }),
            )
        });
        let owned = UPGRADES.iter().zip(levels).filter(|&(_, level)| level > 0);
        json!({
            "noPoints": points,
            "boughtBuildings": Value::from_iter(buildings),
            "boughtUpgrades": Value::from_iter(owned.clone().map(|(&id, _)| id)),
            "levels": Value::from_iter(owned.map(|(&id, level)| (id, level))),
            "resources": { "wood": amounts[0], "ore": amounts[1], "Seconds": amounts[2] },
            "earned": { "Points": amounts[3], "wood": amounts[4] },
        })
    })
}

/// Content, and a save that owns some of it, in any notation.
pub fn economy() -> impl Strategy<Value = Economy> {
    let lists = (vec(any_building(), BUILDINGS.len()), vec(any_upgrade(), UPGRADES.len()));
    let modifiers = vec((select(MODIFIED), arbitrary::modifier()), 0..5);
    (lists, stored_save(), modifiers, select(&NOTATIONS[..])).prop_map(
        |((buildings, upgrades), stored, modifiers, notation)| {
            let Piece(content, trees) =
                Piece::plain(json!({ "resources": ["wood", "ore", "Seconds"], "stats": STATS }))
                    .with("buildings", named(BUILDINGS, buildings))
                    .with("upgrades", named(UPGRADES, upgrades));
            let (content, mut stored): (Content, StoredSave) = (parsed(content), parsed(stored));
            for Upgrade { rules, .. } in
                content.upgrades.iter().filter(|it| it.rules.innate || it.rules.max_level.is_none())
            {
                stored.levels.shift_remove(&rules.id);
            }
            let mut save = load_save_as(stored, &content, notation).unwrap().save;
            for (target, modifier) in modifiers {
                add_modifier(&mut save, target, modifier, AddModifierOptions::default()).unwrap();
            }
            Economy { content, save, trees: trees.into_iter().map(|tree| (tree.to_string(), tree)).collect() }
        },
    )
}
