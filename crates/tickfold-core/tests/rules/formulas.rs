//! What formulas come to at their edges, and what is said of those that are wrong.

use tickfold_core::EffectType::*;
use tickfold_core::*;

use crate::build::*;

fn refusal(formula: &str) -> Problem {
    evaluate(&Save::default(), &formula.into()).unwrap_err().problem().clone()
}

fn stat_rule(name: &str, formula: &str) -> Upgrade {
    upgrade(&format!("{name} rule"), [on(Property::Stat, effect(Additive, formula, &[name]))])
}

#[test]
fn no_edge_gives_nan() {
    for (formula, expected) in [
        ("0 / 0", 0.0),
        ("1 / 0", f64::MAX),
        ("-1 / 0", f64::MIN),
        ("1 / 0 - 1 / 0", 0.0),
        ("0 * (1 / 0)", 0.0),
        ("sqrt(-4) + ln(0) + log10(-1) + (-8) ^ 0.5", 0.0),
        ("round(-2.5)", -2.0),
        ("round(0.49999999999999994)", 0.0),
        ("mod(-1, 3)", 2.0),
        ("mod(1, -3)", -2.0),
        ("-2 ^ 2", -4.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("1E400 / 1e398", 100.0),
    ] {
        assert_eq!(value(&Save::default(), formula), expected, "{formula}");
    }
}

#[test]
fn a_quoted_name_may_be_anything() {
    let save = game([owned("Grandma's farm", 1.0, 2.0), owned("n", 1.0, 30.0), owned("Mühle", 1.0, 400.0)], []);
    assert_eq!(value(&save, r#"'Grandma\'s farm' * "Grandma's farm" + 'n' + Mühle + n"#), 434.0);
}

#[test]
fn an_error_gives_the_column_and_the_likely_fix() {
    for (formula, column, fix) in [
        ("", 1, "add one"),
        ("1 +", 4, "add one"),
        ("2 ** 3", 3, "write ^"),
        ("Mühle && 1", 7, "write and"),
        ("Farm = 3", 6, "write =="),
        ("5%", 2, "mod(a, b)"),
        ("(1 + 2", 7, "close the bracket"),
        ("1 + 2)", 6, "check the brackets"),
        ("Wizard tower", 8, "quote a name"),
        ("1 + 'Farm", 5, "close the quote"),
        ("1 < 2 < 3", 7, "a < b and b < c"),
        ("1 + flor(2)", 5, "write floor"),
        ("Math.max(1, 2)", 5, "by its name alone"),
        ("2 * if(1, 2)", 5, "must be 3"),
        ("stat(luck)", 10, "stat(name, base)"),
    ] {
        let problem = refusal(formula);
        assert_eq!((problem.code, problem.column), (ErrorCode::InvalidFormula, Some(column)), "{formula}");
        assert!(problem.message.contains(fix), "{}", problem.message);
    }
}

#[test]
fn an_error_in_a_save_gives_the_path() {
    let effects = [effect(Additive, 1.0, &["Farm"]), effect(Additive, "1 +", &["Farm"])];
    let error = all_building_power(&game([], [upgrade("u", effects)])).unwrap_err();
    assert_eq!((error.path(), error.problem().column), ("boughtUpgrades[0].effects[1].value", Some(4)));
}

#[test]
fn the_longest_formula_is_taken_and_a_longer_one_refused() {
    let longest = "1+".repeat(limits::FORMULA_LENGTH / 2 - 1) + "01";
    assert_eq!(value(&Save::default(), &longest), (limits::FORMULA_LENGTH / 2) as f64);
    assert_eq!(refusal(&(longest + " ")).code, ErrorCode::LimitExceeded);
}

#[test]
fn the_deepest_formula_is_taken_and_a_deeper_one_refused() {
    for (open, close) in [("(", ")"), ("abs(", ")"), ("-", ""), ("not ", ""), ("1^", ""), ("stat(a,", ")")] {
        let nested = |depth| format!("{}1{}", open.repeat(depth), close.repeat(depth));
        assert_eq!(value(&Save::default(), &nested(limits::FORMULA_DEPTH)), 1.0);
        for depth in [limits::FORMULA_DEPTH + 1, 2000] {
            assert_eq!(refusal(&nested(depth)).code, ErrorCode::LimitExceeded, "{open}");
        }
    }
}

#[test]
fn a_row_of_stats_has_a_limit_too() {
    let row = |length: usize| {
        let rules = (0..length).map(|at| stat_rule(&format!("s{at}"), &format!("stat(s{}, 1)", at + 1)));
        evaluate(&game([], Vec::from_iter(rules)), &"stat(s0, 0)".into()).map_err(|error| error.code())
    };
    assert_eq!(row(limits::STAT_DEPTH), Ok((limits::STAT_DEPTH as f64).into()));
    assert_eq!(row(5000), Err(ErrorCode::LimitExceeded));
}

#[test]
fn a_circle_is_named_and_cannot_be_bought_into() {
    let barn = upgrade("barn", [on(Property::Cap, effect(Additive, "stat(luck, 1)", &["Points"]))]);
    let mut save = with_points(100.0, game([], [stat_rule("luck", "cap(Points)")]));
    let before = json(&save);
    assert_eq!(buy_upgrade(&mut save, barn.clone()).unwrap_err().code(), ErrorCode::Cycle);
    assert_eq!(json(&save), before);

    save.bought_upgrades.push(barn);
    let error = evaluate(&save, &"cap(Points)".into()).unwrap_err();
    assert_eq!((error.code(), error.path()), (ErrorCode::Cycle, "boughtUpgrades[0].effects[0].value"));
    assert!(error.to_string().ends_with("luck reads Points reads luck"), "{error}");
}
