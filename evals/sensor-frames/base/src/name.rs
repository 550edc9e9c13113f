use crate::Error;

const MAX_LENGTH: usize = 100;

/// Text that an installer types, in any language.
#[derive(Debug, Clone, PartialEq)]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, Error> {
        if text.is_empty() || text.chars().count() > MAX_LENGTH {
            return Err(Error::Malformed);
        }
        Ok(Name(text.to_owned()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Name::new(std::str::from_utf8(bytes).map_err(|_| Error::Malformed)?)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
