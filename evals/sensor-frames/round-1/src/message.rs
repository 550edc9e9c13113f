use crate::{Error, Name};

#[derive(Debug, PartialEq)]
pub enum Message {
    Hello(Name),
    Reading { channel: u8, value: i32 },
    Label { channel: u8, title: Name, unit: Name },
}

fn put_name(out: &mut Vec<u8>, name: &Name) {
    let text = name.as_str();
    out.push(text.len() as u8);
    out.extend_from_slice(text.as_bytes());
}

fn take_name(bytes: &[u8]) -> Result<(Name, &[u8]), Error> {
    let (&length, rest) = bytes.split_first().ok_or(Error::Truncated)?;
    let text = rest.get(..usize::from(length)).ok_or(Error::Truncated)?;
    Ok((Name::from_bytes(text)?, &rest[text.len()..]))
}

impl Message {
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Message::Hello(name) => [&[1], name.as_str().as_bytes()].concat(),
            Message::Reading { channel, value } => [&[2, *channel][..], &value.to_be_bytes()].concat(),
            Message::Label { channel, title, unit } => {
                let mut out = vec![3, *channel];
                put_name(&mut out, title);
                out.extend_from_slice(unit.as_str().as_bytes());
                out
            }
        }
    }

    pub fn parse(body: &[u8]) -> Result<Self, Error> {
        match body {
            [1, name @ ..] => Ok(Message::Hello(Name::from_bytes(name)?)),
            &[2, channel, a, b, c, d] => Ok(Message::Reading { channel, value: i32::from_be_bytes([a, b, c, d]) }),
            [3, channel, rest @ ..] => {
                let (title, unit) = take_name(rest)?;
                Ok(Message::Label { channel: *channel, title, unit: Name::from_bytes(unit)? })
            }
            _ => Err(Error::Malformed),
        }
    }
}
