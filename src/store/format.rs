//! What every stored file shares: a JSON object that starts with its kind and version.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::Fault;

/// A kind of stored file.
pub(super) trait Format: Serialize + DeserializeOwned {
    const KIND: &'static str;
    const VERSION: u64;
    /// A sealed file carries a checksum, so damage that is still valid JSON is noticed too.
    const SEALED: bool = false;

    /// Reads the body of an earlier version. By default, as if it were of this one.
    fn migrate(_version: u64, body: Value) -> Result<Self, Fault> {
        Ok(Self::deserialize(body)?)
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    starfall: String,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
}

#[derive(Serialize)]
struct File<'a, T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: &'a T,
}

const HEADER_KEYS: [&str; 3] = ["starfall", "version", "checksum"];

pub(super) fn encode<T: Format>(body: &T) -> std::io::Result<Vec<u8>> {
    let mut checksum = None;
    if T::SEALED {
        // Taken from the text, as a reader will see it, and only if a reader will accept it.
        let as_read = serde_json::from_slice(&serde_json::to_vec(body)?)?;
        T::deserialize(&as_read)?;
        checksum = Some(checksum_of(&as_read));
    }
    let header = Header {
        starfall: T::KIND.to_owned(),
        version: T::VERSION,
        checksum,
    };
    let mut bytes = serde_json::to_vec_pretty(&File { header, body })?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn decode<T: Format>(bytes: &[u8]) -> Result<T, Fault> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(Fault::NotJson(T::KIND));
    }
    let mut object: serde_json::Map<String, Value> = serde_json::from_str(&text)?;
    let header = Header::deserialize(&object)?;
    if !header.starfall.trim().eq_ignore_ascii_case(T::KIND) {
        return Err(Fault::WrongKind {
            expected: T::KIND,
            found: header.starfall,
        });
    }
    if header.version > T::VERSION {
        return Err(Fault::Newer {
            found: header.version,
            known: T::VERSION,
        });
    }
    object.retain(|key, _| !HEADER_KEYS.contains(&key.as_str()));
    let body = Value::Object(object);
    if T::SEALED && header.checksum != Some(checksum_of(&body)) {
        return Err(Fault::Damaged("its checksum does not match".to_owned()));
    }
    if header.version < T::VERSION {
        return T::migrate(header.version, body);
    }
    Ok(T::deserialize(body)?)
}

pub(super) fn kind_of(bytes: &[u8]) -> Option<String> {
    let header: Header = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
    Some(header.starfall)
}

/// Blind to spacing, line ends and the order of keys.
fn checksum_of(body: &Value) -> u32 {
    crc32(body.to_string().as_bytes())
}

pub(super) fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

/// A 64-bit hash, stored as 16 hex digits since many JSON readers would round the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Digest(pub u64);

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| format!("\"{text}\" is not a hash"))
    }
}
