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
    /// A formula can't be parsed, or reads what it may not.
    InvalidFormula,
    /// Stats or caps lead round in a circle.
    Cycle,
    /// An id stands twice.
    DuplicateId,
    /// An id is one that the engine keeps for itself.
    ReservedId,
    /// A name stands for nothing.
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
    /// For a problem inside a formula, the character at which it starts, counting from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
}

/// Bad input. Whatever was passed with it is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Error(Box<Problem>);

impl Error {
    pub(crate) fn new(code: ErrorCode, path: String, complaint: &dyn fmt::Display) -> Self {
        Self(Box::new(Problem { code, message: format!("{path} {complaint}"), path, column: None }))
    }

    pub(crate) fn at_column(mut self, column: u32) -> Self {
        self.0.column = Some(column);
        self
    }

    /// What kind of thing is wrong.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// Where it is, such as `boughtBuildings[2].amount`.
    pub fn path(&self) -> &str {
        &self.0.path
    }

    /// The error as plain data.
    pub fn problem(&self) -> &Problem {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
