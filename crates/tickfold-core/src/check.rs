//! The rules that single values must meet, and the paths that name them.

use std::fmt::{self, Display};

use crate::id::Index;
use crate::{Error, ErrorCode, Id, Result, limits};

/// A place in the input. It lives on the stack, and is spelled out only when something is wrong.
#[derive(Clone, Copy)]
pub(crate) enum Path<'a> {
    Root(&'static str),
    Field(&'a Path<'a>, &'static str),
    Key(&'a Path<'a>, &'a dyn Display),
    At(&'a Path<'a>, usize),
}

impl<'a> Path<'a> {
    pub fn field(&'a self, name: &'static str) -> Self {
        Self::Field(self, name)
    }

    pub fn key(&'a self, key: &'a dyn Display) -> Self {
        Self::Key(self, key)
    }

    pub fn at(&'a self, index: usize) -> Self {
        Self::At(self, index)
    }

    #[cold]
    pub fn error(&self, code: ErrorCode, complaint: &dyn Display) -> Error {
        Error::new(code, self.to_string(), complaint.to_string(), None)
    }

    /// An error about the id that stands at this path.
    #[cold]
    pub fn id_error(&self, code: ErrorCode, id: &dyn Display, which: &str) -> Error {
        self.error(code, &format_args!("is \"{id}\", which {which}"))
    }

    #[cold]
    pub fn number_error(&self, code: ErrorCode, complaint: &str, found: f64) -> Error {
        Error::new(code, self.to_string(), complaint.to_owned(), Some(found))
    }
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root(name) => f.write_str(name),
            Self::Field(parent, name) => write!(f, "{parent}.{name}"),
            Self::Key(parent, key) => write!(f, "{parent}.{key}"),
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
    Count,
    PositiveCount,
    Clock,
}

impl Rule {
    #[inline]
    fn allows(self, value: f64) -> bool {
        value.is_finite()
            && match self {
                Self::Finite => true,
                Self::NotNegative => value >= 0.0,
                Self::Positive => value > 0.0,
                Self::Count => value >= 0.0 && value.trunc() == value,
                Self::PositiveCount => value >= 1.0 && value.trunc() == value,
                Self::Clock => (0.0..=limits::EXACT_COUNT).contains(&value),
            }
    }

    fn complaint(self) -> &'static str {
        match self {
            Self::Finite => "must be a finite number",
            Self::NotNegative => "must be a finite number, 0 or more",
            Self::Positive => "must be a finite number above 0",
            Self::Count => "must be a whole number, 0 or more",
            Self::PositiveCount => "must be a whole number, 1 or more",
            Self::Clock => "must be a number from 0 to 2^53",
        }
    }

    #[inline]
    pub fn check(self, path: Path, value: f64) -> Result<f64> {
        if self.allows(value) {
            // Adding 0 turns -0 into 0, which JSON would otherwise do behind the player's back.
            Ok(value + 0.0)
        } else {
            Err(path.number_error(ErrorCode::InvalidValue, self.complaint(), value))
        }
    }

    /// Checks an argument or an option, which is named by its own name.
    #[inline(never)]
    pub fn argument(self, name: &'static str, value: f64) -> Result<f64> {
        self.check(Path::Root(name), value)
    }
}

pub(crate) fn check_length(path: Path, length: usize, limit: usize) -> Result<()> {
    if length <= limit {
        return Ok(());
    }
    Err(path.error(ErrorCode::LimitExceeded, &format_args!("would hold {length} entries, and the limit is {limit}")))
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

    #[cold]
    #[inline(never)]
    pub fn report(&mut self, error: Error) {
        if self.errors.len() < self.wanted {
            self.errors.push(error);
        }
    }

    #[inline]
    pub fn note<T>(&mut self, result: Result<T>) {
        if let Err(error) = result {
            self.report(error);
        }
    }

    #[inline]
    pub fn number(&mut self, path: Path, value: f64, rule: Rule) {
        self.note(rule.check(path, value));
    }

    /// The id of a building or an upgrade.
    pub fn id<I: Id>(&mut self, path: Path, id: &I) {
        if id.reserved().is_some() {
            self.report(path.id_error(ErrorCode::ReservedId, id, "the engine reserves"));
        }
    }

    /// Adds the id at `position` of a list to that list's index.
    pub fn unique<I: Id>(&mut self, path: Path, id: &I, position: usize, index: &mut Index<I>) {
        if !index.insert(id, position) {
            self.report(path.id_error(ErrorCode::DuplicateId, id, "already stands earlier in the list"));
        }
    }
}
