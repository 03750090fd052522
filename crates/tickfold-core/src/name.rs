//! The names that mean something to the engine, and help with names that mean nothing.

use crate::check::Checker;

/// The balance.
pub const POINTS: &str = "Points";
/// The click.
pub const MOUSE: &str = "Mouse";
/// Every building.
pub const BUILDING: &str = "Building";
/// Every upgrade.
pub const UPGRADE: &str = "Upgrade";
/// The resource that grows by 1 a second.
pub const SECONDS: &str = "Seconds";
/// In `resets` and `keeps`, every resource.
pub const RESOURCE: &str = "Resource";
/// In `resets` and `keeps`, every modifier.
pub const MODIFIER: &str = "Modifier";

/// No item, tag or resource may have one of these.
pub const RESERVED: [&str; 4] = [POINTS, MOUSE, BUILDING, UPGRADE];

/// Whether writing this key would change the object that holds it, for JavaScript or for Vue.
pub fn is_unsafe_key(key: &str) -> bool {
    key == "__proto__" || key.starts_with("__v_")
}

/// The candidate that `name` most resembles, with the resemblance from 0 to 1, if any comes near.
pub fn nearest<'a>(name: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<(&'a str, f64)> {
    // Long names are cut, because comparing two costs the product of their lengths.
    let plain = |name: &str| name.chars().take(64).map(|letter| letter.to_ascii_lowercase()).collect::<String>();
    let typed = plain(name);
    let resemblance = |candidate: &str| {
        let candidate = plain(candidate);
        1.0 - strsim::osa_distance(&typed, &candidate) as f64 / typed.len().max(candidate.len()).max(1) as f64
    };
    let scored = candidates.map(|candidate| (candidate, resemblance(candidate)));
    scored.filter(|&(_, score)| score >= 0.5).reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// Each suggestion looks at every name, so a long report makes them for its first problems only.
pub fn may_suggest(checker: &Checker) -> bool {
    checker.found() < 100
}

/// The end of a message about a name that stands for nothing.
pub fn suggestion(checker: &Checker, name: &str, candidates: &mut dyn Iterator<Item = &str>) -> String {
    let found = may_suggest(checker).then(|| nearest(name, candidates)).flatten();
    found.map_or_default(|(nearest, _)| format!(": did you mean \"{nearest}\"?"))
}
