//! Time. The engine reads no clock of its own.
//!
//! Production is continuous, and is followed in *steps*. A step writes each thing that moves as a power series in the
//! time since its start. For constant production that has one term, and for a chain it ends by itself and is the exact
//! polynomial. With feedback it doesn't end, and the step is as long as the series stays accurate. A step also ends at
//! an *event*: an expiry, or the moment at which a comparison, a `min`, a `floor` or a cap would go the other way.

mod autobuy;
mod crossing;
mod curve;
mod expansion;
mod exponential;
mod fading;
mod flows;
mod idle;
mod outlook;
mod overshoot;
mod passage;
mod series;
mod span;
mod stairs;
mod stride;
mod tick;
mod trace;
mod wait;

pub use autobuy::Bought;
pub(crate) use crossing::first_crossing;
pub(crate) use expansion::Expansion;
pub(crate) use flows::{FlowKey, Flows};
pub(crate) use idle::{Idling, MARGIN};
pub(crate) use outlook::Outlook;
pub use span::{ClockOptions, OfflineOptions, TickOptions};
pub(crate) use span::{Span, TICKS_PER_SECOND, check_ticks_per_second};
pub use tick::{Expired, TickResult};
pub(crate) use wait::{Goal, HORIZON_SECONDS};
