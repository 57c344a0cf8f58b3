//! Sealed records: JSON under XChaCha20-Poly1305, in an envelope of one line that shows only the
//! format version and the kind of record. Both are authenticated.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::migration::{self, Step};

const NONCE_BYTES: usize = 24;
/// The largest record that is read, which is far above a game of a million clicks on the largest board.
pub const MOST_BYTES: u64 = 1 << 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Key,
    Profile,
    /// A line of the history.
    Result,
    /// A saved game or a replay.
    Game,
    /// The pointer's track in one game.
    Track,
    /// A player's puzzles and progress.
    Drills,
    /// The clicks in the games of format 1, whose history lacks them.
    Handling,
    /// A line with the solved 3BV of games whose history lacks it.
    Solved,
    /// An imported game with its track.
    Imported,
    /// A line of the list of imported games.
    Listed,
    /// A line that says what the coach found in a game.
    Digest,
    /// A line of the history's index. It is not JSON.
    Index,
    /// A line of the log of boards that a player could have seen.
    Seen,
    /// The note that says what a folder in the trash holds.
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Version {
    version: usize,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: usize,
    kind: &'a str,
    sealed: &'a str,
}

impl RecordKind {
    fn name(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Profile => "profile",
            Self::Result => "result",
            Self::Game => "game",
            Self::Track => "track",
            Self::Drills => "drills",
            Self::Handling => "handling",
            Self::Solved => "solved",
            Self::Imported => "imported",
            Self::Listed => "listed",
            Self::Digest => "digest",
            Self::Index => "index",
            Self::Seen => "seen",
            Self::Deleted => "deleted",
        }
    }

    /// How hard it is deflated, if it is. Games are imported by the thousand.
    fn deflation(self) -> Option<u32> {
        match self {
            Self::Key
            | Self::Profile
            | Self::Result
            | Self::Listed
            | Self::Solved
            | Self::Digest
            | Self::Index
            | Self::Seen
            | Self::Deleted => None,
            Self::Game | Self::Track | Self::Drills | Self::Handling => Some(6),
            Self::Imported => Some(1),
        }
    }

    /// The migrations that lead from version 1 to the current one, in order.
    fn steps(self) -> &'static [Step] {
        match self {
            Self::Result => migration::RESULT,
            Self::Game => migration::GAME,
            Self::Drills => migration::DRILLS,
            Self::Listed => migration::LISTED,
            Self::Index => migration::INDEX,
            _ => &[],
        }
    }

    fn version(self) -> usize {
        1 + self.steps().len()
    }

    fn associated_data(self, version: usize) -> String {
        format!("surefoot {version} {}", self.name())
    }

    fn wrap(self, sealed: &[u8]) -> Vec<u8> {
        let (version, kind, sealed) = (self.version(), self.name(), BASE64_STANDARD.encode(sealed));
        format!("{{\"version\":{version},\"kind\":\"{kind}\",\"sealed\":\"{sealed}\"}}\n").into()
    }

    /// What `open` makes of the envelope's version and bytes.
    fn unwrap<T>(
        self,
        line: &[u8],
        open: impl Fn(usize, &[u8]) -> Option<T>,
    ) -> Result<T, OpenError> {
        let envelope = serde_json::from_slice::<Envelope>(line).ok();
        let version = match &envelope {
            Some(envelope) => envelope.version,
            None => serde_json::from_slice::<Version>(line).map_or(0, |found| found.version),
        };
        let ours = envelope.filter(|envelope| envelope.kind == self.name());
        let bytes = ours.and_then(|envelope| BASE64_STANDARD.decode(envelope.sealed).ok());
        let (open, mut known) = (|version| open(version, bytes.as_ref()?), 1..=self.version());
        if known.contains(&version) {
            return open(version).ok_or(OpenError::Damaged);
        }
        // If it is sealed as a version of ours and the digit is one bit off, it is no later release.
        let is_slip = known.any(|own| (own ^ version).is_power_of_two() && open(own).is_some());
        Err(if version == 0 || is_slip { OpenError::Damaged } else { OpenError::Newer })
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Key([u8; 32]);

/// The key that seals new records, and those of other folders whose records have come here.
#[derive(Clone)]
pub struct Keyring {
    pub current: Key,
    pub others: Vec<Key>,
}

impl Key {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// A name for the key that gives nothing of it away.
    pub fn fingerprint(&self) -> u64 {
        siphasher::sip::SipHasher13::new().hash(&self.0)
    }

    /// The key's own file. An empty message sealed under it is its checksum.
    pub fn to_line(&self) -> Vec<u8> {
        RecordKind::Key.wrap(&[&self.0[..], &self.encrypt(RecordKind::Key, &[])].concat())
    }

    pub fn from_line(line: &[u8]) -> Result<Self, OpenError> {
        RecordKind::Key.unwrap(line, |version, bytes| {
            let (&key, check) = bytes.split_first_chunk()?;
            Self(key).decrypt(RecordKind::Key, version, check).map(|_| Self(key))
        })
    }

    fn encrypt(&self, kind: RecordKind, msg: &[u8]) -> Vec<u8> {
        let nonce: [u8; NONCE_BYTES] = rand::random();
        let aad = kind.associated_data(kind.version());
        let sealed = XChaCha20Poly1305::new(&self.0.into())
            .encrypt(&nonce.into(), Payload { msg, aad: aad.as_bytes() })
            .expect("only a message of 256 GiB is refused");
        [&nonce[..], &sealed].concat()
    }

    fn decrypt(&self, kind: RecordKind, version: usize, sealed: &[u8]) -> Option<Vec<u8>> {
        let (&nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        let aad = kind.associated_data(version);
        XChaCha20Poly1305::new(&self.0.into())
            .decrypt(&nonce.into(), Payload { msg, aad: aad.as_bytes() })
            .ok()
    }
}

impl Keyring {
    pub fn new(current: Key) -> Self {
        Self { current, others: Vec::new() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Key> {
        [&self.current].into_iter().chain(&self.others)
    }

    fn decrypt(&self, kind: RecordKind, version: usize, sealed: &[u8]) -> Option<Vec<u8>> {
        self.all().find_map(|key| key.decrypt(kind, version, sealed))
    }

    pub fn seal(&self, kind: RecordKind, value: &impl Serialize) -> std::io::Result<Vec<u8>> {
        let mut plain = serde_json::to_vec(value)?;
        if let Some(level) = kind.deflation() {
            let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(level));
            encoder.write_all(&plain)?;
            plain = encoder.finish()?;
        }
        Ok(self.seal_bytes(kind, &plain))
    }

    pub fn seal_bytes(&self, kind: RecordKind, plain: &[u8]) -> Vec<u8> {
        kind.wrap(&self.current.encrypt(kind, plain))
    }

    /// Bytes cannot be brought up to date, so those of an older version count as damaged.
    pub fn open_bytes(&self, kind: RecordKind, line: &[u8]) -> Result<Vec<u8>, OpenError> {
        kind.unwrap(line, |_, sealed| self.decrypt(kind, kind.version(), sealed))
    }

    pub fn open<T: DeserializeOwned>(&self, kind: RecordKind, line: &[u8]) -> Result<T, OpenError> {
        kind.unwrap(line, |version, sealed| {
            let mut plain = self.decrypt(kind, version, sealed)?;
            if kind.deflation().is_some() {
                let mut inflated = Vec::new();
                DeflateDecoder::new(&plain[..]).take(MOST_BYTES).read_to_end(&mut inflated).ok()?;
                plain = inflated;
            }
            migration::read(&plain, &kind.steps()[version - 1..])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flipped_bit_is_damage() {
        let key = Keyring::new(Key::random());
        for kind in [RecordKind::Profile, RecordKind::Game] {
            let line = key.seal(kind, &"secret").unwrap();
            assert_eq!(key.open(kind, &line), Ok(String::from("secret")));
            for bit in 0..line.len() * 8 {
                let mut flipped = line.clone();
                flipped[bit / 8] ^= 1 << (bit % 8);
                assert_eq!(
                    key.open::<String>(kind, &flipped),
                    Err(OpenError::Damaged),
                    "bit {bit}"
                );
            }
        }
    }

    #[test]
    fn a_record_opens_only_under_its_key_and_as_its_kind() {
        let key = Keyring::new(Key::random());
        let line = String::from_utf8(key.seal(RecordKind::Profile, &7).unwrap()).unwrap();
        assert_ne!(
            line.as_bytes(),
            key.seal(RecordKind::Profile, &7).unwrap(),
            "the nonce is fresh"
        );
        assert_eq!(
            Keyring::new(Key::random()).open::<u8>(RecordKind::Profile, line.as_bytes()),
            Err(OpenError::Damaged)
        );
        let relabelled = line.replace("profile", "result");
        assert_eq!(
            key.open::<u8>(RecordKind::Result, relabelled.as_bytes()),
            Err(OpenError::Damaged)
        );
        assert_eq!(
            key.open::<u8>(RecordKind::Profile, br#"{"version":3,"other":[]}"#),
            Err(OpenError::Newer)
        );
    }
}
