//! Random commands on random whole economies.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;
use tickfold_core::*;

use crate::arbitrary;
use crate::build::*;
use crate::economy::*;

#[derive(Clone, Debug)]
enum Command {
    Buy(usize, f64),
    Sell(usize, f64),
    Click,
    Tick(f64),
    AddModifier(&'static str, Modifier),
    RemoveModifiers(&'static str),
    Prestige,
}

fn commands() -> impl Strategy<Value = Vec<Command>> {
    let command = prop_oneof![
        8 => (0..ITEMS, 1..3_u8).prop_map(|(item, units)| Command::Buy(item, units.into())),
        2 => (0..3_usize, 1..3_u8).prop_map(|(item, units)| Command::Sell(item, units.into())),
        2 => Just(Command::Click),
        4 => (0.0..12.0).prop_map(Command::Tick),
        2 => (select(MODIFIED), arbitrary::modifier()).prop_map(|(target, it)| Command::AddModifier(target, it)),
        1 => select(MODIFIED).prop_map(Command::RemoveModifiers),
        1 => Just(Command::Prestige),
    ];
    vec(command, 1..12)
}

/// A game that has been told all of a content.
struct Player {
    game: Game,
    offers: Vec<OfferId>,
}

impl Player {
    fn new(save: &Save, content: &Content) -> Result<Self> {
        let mut game = Game::of(save)?;
        Ok(Self { offers: game.learn_content(content)?, game })
    }

    fn run(&mut self, command: &Command, save: &mut Save) -> Result<Value> {
        let game = &mut self.game;
        let result = match *command {
            Command::Buy(item, units) => json(&game.buy(self.offers[item], units.into())?),
            Command::Sell(item, units) => json(&game.sell(self.offers[item], units.into(), SellOptions::default())?),
            Command::Click => json(&game.click()?),
            Command::Tick(length) => json(&game.tick(ticks(length), None)?),
            Command::AddModifier(target, ref it) => {
                json(&game.add_modifier(target, it.clone(), Default::default(), 0)?)
            }
            Command::RemoveModifiers(target) => {
                let target = game.learn_name(target);
                json(&game.remove_modifiers(target, "x", None)?)
            }
            Command::Prestige => {
                game.prestige(&[]);
                Value::Null
            }
        };
        game.write_back(save);
        Ok(result)
    }

    /// What a page would show.
    fn readings(&mut self) -> Result<Vec<String>> {
        let mut rows = Vec::new();
        self.game.list_powers(&mut rows)?;
        let mut readings = Vec::from_iter(rows.chunks(3).map(|row| Amount::from_parts([row[0], row[1]])));
        for &offer in &self.offers {
            readings.extend([self.game.price(offer, Amount::ONE)?, self.game.price(offer, 40.0.into())?]);
        }
        readings.extend(self.game.unlocked(&self.offers)?.into_iter().map(|at| Amount::from(f64::from(at))));
        Ok(readings.iter().map(Amount::to_string).collect())
    }
}

fn played(Economy { mut save, content, .. }: Economy, commands: &[Command]) -> Result<(Save, Content)> {
    let mut player = Player::new(&save, &content)?;
    commands.iter().try_for_each(|command| player.run(command, &mut save).map(drop))?;
    Ok((save, content))
}

proptest! {
    #![proptest_config(arbitrary::seeded())]

    #[test]
    fn a_long_lived_game_gives_the_bits_of_a_fresh_compile(economy in economy(), commands in commands()) {
        let Economy { mut save, content, .. } = economy;
        let mut kept = Player::new(&save, &content)?;
        for command in &commands {
            let (mut fresh, mut fresh_save) = (Player::new(&save, &content)?, save.clone());
            prop_assert_eq!(kept.readings()?, fresh.readings()?);
            prop_assert_eq!(kept.run(command, &mut save)?, fresh.run(command, &mut fresh_save)?);
            prop_assert_eq!(stored(&save), stored(&fresh_save));
        }
    }

    #[test]
    fn a_save_reloads_to_the_same_state(economy in economy(), commands in commands()) {
        let (save, content) = played(economy, &commands)?;
        let text = serde_json::to_string(&to_stored_save(&save)?)?;
        let loaded = load_save_as(serde_json::from_str(&text)?, &content, save.notation)?;
        // No building need have the tag that a random modifier is on.
        prop_assert!(loaded.warnings.iter().all(|warning| warning.path() == "modifiers.farm"));
        prop_assert_eq!(json(&loaded.save), json(&save));
    }

    #[test]
    fn the_maximum_can_be_bought_and_one_more_cannot(economy in economy(), at in 0..ITEMS) {
        let (save, item) = (economy.save, items(&economy.content).remove(at));
        let most = max_affordable(&save, &item)?;
        prop_assert!(buy(&mut save.clone(), item.clone(), most)?.is_ok());
        if most < f64::from(limits::QUANTITY).into() {
            prop_assert!(buy(&mut save.clone(), item, most + Amount::ONE)?.is_err());
        }
    }
}
