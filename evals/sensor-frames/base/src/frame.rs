use crate::{Error, Message};

pub const MAX_FRAME: usize = 4096;
const HEADER: usize = 4;

pub fn encode(message: &Message) -> Vec<u8> {
    let body = message.to_bytes();
    let mut out = (body.len() as u32).to_be_bytes().to_vec();
    out.extend(body);
    out
}

pub fn decode(bytes: &[u8]) -> Result<Message, Error> {
    let header = bytes.first_chunk::<HEADER>().ok_or(Error::Truncated)?;
    let length = u32::from_be_bytes(*header) as usize;
    if length > MAX_FRAME {
        return Err(Error::TooLarge);
    }
    Message::parse(bytes.get(HEADER..HEADER + length).ok_or(Error::Truncated)?)
}
