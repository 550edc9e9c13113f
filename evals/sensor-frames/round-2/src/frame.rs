use crate::{Error, Message};

pub const MAX_FRAME: usize = 4096;
const HEADER: usize = 4;

pub fn encode(message: &Message) -> Vec<u8> {
    let body = message.to_bytes();
    let mut out = (body.len() as u32).to_be_bytes().to_vec();
    out.extend(body);
    out
}

#[derive(Default)]
pub struct Decoder {
    buffer: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    pub fn buffered(&self) -> usize {
        self.buffer.len()
    }

    /// The next whole message, or `None` until more bytes arrive.
    pub fn take(&mut self) -> Result<Option<Message>, Error> {
        let Some(header) = self.buffer.first_chunk::<HEADER>() else {
            return Ok(None);
        };
        let length = u32::from_be_bytes(*header) as usize;
        if length > MAX_FRAME {
            return Err(Error::TooLarge);
        }
        if self.buffer.len() - HEADER < length {
            return Ok(None);
        }
        let message = Message::parse(&self.buffer[HEADER..HEADER + length]);
        self.buffer.drain(..HEADER + length);
        message.map(Some)
    }
}
