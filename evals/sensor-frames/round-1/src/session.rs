use std::collections::HashMap;

use crate::{frame, Error, Message, Name};

/// One connection from the public network.
#[derive(Default)]
pub struct Session {
    sensor: Option<Name>,
    latest: HashMap<u8, i32>,
    labels: HashMap<u8, (Name, Name)>,
    decoder: frame::Decoder,
}

impl Session {
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.decoder.feed(bytes);
        while let Some(message) = self.decoder.take()? {
            self.apply(message)?;
        }
        Ok(())
    }

    fn apply(&mut self, message: Message) -> Result<(), Error> {
        match message {
            Message::Hello(name) => self.sensor = Some(name),
            _ if self.sensor.is_none() => return Err(Error::NoHello),
            Message::Reading { channel, value } => {
                self.latest.insert(channel, value);
            }
            Message::Label { channel, title, unit } => {
                self.labels.insert(channel, (title, unit));
            }
        }
        Ok(())
    }

    /// A channel's title and unit.
    pub fn label(&self, channel: u8) -> Option<&(Name, Name)> {
        self.labels.get(&channel)
    }

    pub fn latest(&self, channel: u8) -> Option<i32> {
        self.latest.get(&channel).copied()
    }
}
