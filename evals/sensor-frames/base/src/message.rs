use crate::{Error, Name};

#[derive(Debug, PartialEq)]
pub enum Message {
    Hello(Name),
    Reading { channel: u8, value: i32 },
}

impl Message {
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Message::Hello(name) => [&[1], name.as_str().as_bytes()].concat(),
            Message::Reading { channel, value } => [&[2, *channel][..], &value.to_be_bytes()].concat(),
        }
    }

    pub fn parse(body: &[u8]) -> Result<Self, Error> {
        match body {
            [1, name @ ..] => Ok(Message::Hello(Name::from_bytes(name)?)),
            &[2, channel, a, b, c, d] => Ok(Message::Reading { channel, value: i32::from_be_bytes([a, b, c, d]) }),
            _ => Err(Error::Malformed),
        }
    }
}
