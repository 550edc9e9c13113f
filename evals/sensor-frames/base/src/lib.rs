//! The wire format between field sensors and the collector.

mod frame;
mod message;
mod name;
mod session;

pub use frame::{encode, MAX_FRAME};
pub use message::Message;
pub use name::Name;
pub use session::Session;

/// After any error the collector drops the connection and its session.
#[derive(Debug, PartialEq)]
pub enum Error {
    Truncated,
    TooLarge,
    Malformed,
    NoHello,
}
