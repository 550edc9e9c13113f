use std::collections::HashMap;

use crate::{frame, Error, Message, Name};

/// One connection from the public network.
#[derive(Default)]
pub struct Session {
    sensor: Option<Name>,
    latest: HashMap<u8, i32>,
}

impl Session {
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.apply(frame::decode(bytes)?)
    }

    fn apply(&mut self, message: Message) -> Result<(), Error> {
        match message {
            Message::Hello(name) => self.sensor = Some(name),
            _ if self.sensor.is_none() => return Err(Error::NoHello),
            Message::Reading { channel, value } => {
                self.latest.insert(channel, value);
            }
        }
        Ok(())
    }

    pub fn latest(&self, channel: u8) -> Option<i32> {
        self.latest.get(&channel).copied()
    }
}
