//! Refusals, and their plain-data form.

use std::fmt;

use serde::Serialize;

/// The result of anything that can refuse its input.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ErrorCode {
    /// A field is missing, or has the wrong type.
    InvalidType,
    /// A field has the right type, but a value that it can't take.
    InvalidValue,
    /// An id stands twice.
    DuplicateId,
    /// An id is one that the engine keeps for itself.
    ReservedId,
    /// An id names nothing in the content.
    UnknownId,
    /// An effect is aimed at something that it can't act on.
    InvalidTarget,
    /// A counting effect has no building to count.
    NothingToCount,
    /// An unlock condition can never hold.
    NeverUnlocks,
    /// The input is past a stated limit.
    LimitExceeded,
    /// The save comes from a newer release.
    UnsupportedVersion,
    /// A getter or proxy in the input threw.
    Unreadable,
    /// The save is frozen or read-only.
    Unwritable,
    /// The WebAssembly module could not be started.
    LoadFailed,
}

/// One thing that is wrong, as plain data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problem {
    /// What kind of thing is wrong.
    pub code: ErrorCode,
    /// Where it is, such as `boughtBuildings[2].amount`.
    pub path: String,
    /// A sentence that names the place and the cause.
    pub message: String,
}

/// Bad input. Whatever was passed with it is unchanged.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    code: ErrorCode,
    path: String,
    complaint: String,
    found: Option<f64>,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, path: String, complaint: String, found: Option<f64>) -> Self {
        Self(Box::new(Details { code, path, complaint, found }))
    }

    /// What kind of thing is wrong.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// Where it is, such as `boughtBuildings[2].amount`.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// The error as plain data. The caller spells numbers, which keeps Rust's float formatter out of the wasm.
    pub fn to_problem(&self, spell: fn(f64) -> String) -> Problem {
        let Details { code, path, complaint, found } = &*self.0;
        let message = match found {
            Some(number) => format!("{path} {complaint}, but is {}", spell(*number)),
            None => format!("{path} {complaint}"),
        };
        Problem { code: *code, path: path.clone(), message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_problem(|number| format!("{number:?}")).message)
    }
}

impl std::error::Error for Error {}
