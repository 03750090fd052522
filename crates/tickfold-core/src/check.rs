//! The rules that single values must meet, and the paths that name them.

use std::fmt::{self, Display};

use crate::{Amount, Error, ErrorCode, Record, Result, limits, name};

/// A place in the input. It lives on the stack, and is spelled out only when something is wrong.
#[derive(Clone, Copy)]
pub(crate) enum Path<'a> {
    Root(&'a str),
    Field(&'a Path<'a>, &'a str),
    At(&'a Path<'a>, usize),
}

pub(crate) const BOUGHT_BUILDINGS: Path = Path::Root("boughtBuildings");
pub(crate) const BOUGHT_UPGRADES: Path = Path::Root("boughtUpgrades");

impl<'a> Path<'a> {
    pub fn field(&'a self, name: &'a str) -> Self {
        Self::Field(self, name)
    }

    pub fn at(&'a self, index: usize) -> Self {
        Self::At(self, index)
    }

    #[cold]
    pub fn error(&self, code: ErrorCode, complaint: &dyn Display) -> Error {
        Error::new(code, self.to_string(), complaint)
    }

    /// An error about the name that stands at this path.
    #[cold]
    pub fn name_error(&self, code: ErrorCode, name: &str, which: &str) -> Error {
        self.error(code, &format_args!("is \"{name}\", which {which}"))
    }

    #[cold]
    pub fn number_error(&self, code: ErrorCode, complaint: &str, found: Amount) -> Error {
        self.error(code, &format_args!("{complaint}, but is {found}"))
    }
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root(name) => f.write_str(name),
            Self::Field(parent, name) => write!(f, "{parent}.{name}"),
            Self::At(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

/// What a number must be. Every rule also asks that it be finite.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Finite,
    NotNegative,
    Positive,
    Fraction,
    Count,
    PositiveCount,
    Clock,
}

impl Rule {
    #[inline]
    pub fn allows(self, value: Amount) -> bool {
        value.is_finite()
            && match self {
                Self::Finite => true,
                Self::NotNegative => !value.is_negative(),
                Self::Positive => value.is_positive(),
                Self::Fraction => !value.is_negative() && value <= Amount::ONE,
                Self::Count => !value.is_negative() && value.is_whole(),
                Self::PositiveCount => value.is_positive() && value.is_whole(),
                Self::Clock => !value.is_negative() && value <= limits::EXACT_COUNT.into(),
            }
    }

    fn complaint(self) -> &'static str {
        match self {
            Self::Finite => "must be a finite number",
            Self::NotNegative => "must be a finite number, 0 or more",
            Self::Positive => "must be a finite number above 0",
            Self::Fraction => "must be a number from 0 to 1",
            Self::Count => "must be a whole number, 0 or more",
            Self::PositiveCount => "must be a whole number, 1 or more",
            Self::Clock => "must be a number from 0 to 2^53",
        }
    }

    #[inline(never)]
    pub fn check(self, path: Path, value: Amount) -> Result<Amount> {
        if self.allows(value) { Ok(value) } else { Err(path.number_error(value.error_code(), self.complaint(), value)) }
    }

    /// Checks an argument or an option, which is named by its own name.
    pub fn argument(self, name: &str, value: f64) -> Result<f64> {
        self.check(Path::Root(name), value.into()).map(Amount::to_f64)
    }
}

pub(crate) fn check_length(path: Path, length: usize, limit: usize) -> Result<()> {
    if length <= limit {
        return Ok(());
    }
    Err(path.error(ErrorCode::LimitExceeded, &format_args!("would hold {length} entries, and the limit is {limit}")))
}

pub(crate) fn duplicate(path: Path, id: &str) -> Error {
    path.name_error(ErrorCode::DuplicateId, id, "already stands earlier in the list")
}

/// The position of each id in a list.
pub(crate) type Positions<'a> = Record<&'a str, usize>;

/// For names of which it matters only whether they are there.
#[inline(never)]
pub(crate) fn set_of<'a>(names: &mut dyn Iterator<Item = &'a str>) -> Positions<'a> {
    let mut set = Positions::default();
    names.for_each(|name| _ = set.insert(name, 0));
    set
}

/// Walks an input and gathers what is wrong with it: the first thing for a refusal, or everything for a report.
pub(crate) struct Checker {
    errors: Vec<Error>,
    wanted: usize,
}

impl Checker {
    pub fn first<T>(walk: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let mut checker = Self { errors: Vec::new(), wanted: 1 };
        let value = walk(&mut checker);
        checker.errors.pop().map_or(Ok(value), Err)
    }

    pub fn all(walk: impl FnOnce(&mut Self)) -> Vec<Error> {
        let mut checker = Self { errors: Vec::new(), wanted: limits::PROBLEMS };
        walk(&mut checker);
        checker.errors
    }

    pub fn found(&self) -> usize {
        self.errors.len()
    }

    #[cold]
    pub fn report(&mut self, error: Error) {
        if self.errors.len() < self.wanted {
            self.errors.push(error);
        }
    }

    pub fn note<T>(&mut self, result: Result<T>) {
        if let Err(error) = result {
            self.report(error);
        }
    }

    pub fn number(&mut self, path: Path, value: impl Into<Amount>, rule: Rule) {
        self.note(rule.check(path, value.into()));
    }

    /// An id, a tag or a resource that the content brings into being.
    pub fn new_name(&mut self, path: Path, name: &str) {
        if name::RESERVED.contains(&name) {
            self.report(path.name_error(ErrorCode::ReservedId, name, "the engine reserves"));
        }
    }

    /// A name that becomes a key of one of the save's objects.
    pub fn key(&mut self, path: Path, key: &str) {
        if name::is_unsafe_key(key) {
            self.report(path.name_error(ErrorCode::ReservedId, key, "can't be a key in a save"));
        }
    }

    /// Adds the id at `position` of a list to that list's positions.
    pub fn unique<'a>(&mut self, path: Path, id: &'a str, position: usize, positions: &mut Positions<'a>) {
        if *positions.entry(id).or_insert(position) != position {
            self.report(duplicate(path, id));
        }
    }
}
