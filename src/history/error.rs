//! Why a stored entry or a backup cannot be read.

use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    NewerVersion,
    Damaged,
    NotABackup,
    BackupTooLarge,
    /// The line with this number is damaged.
    DamagedBackup(usize),
    IncompleteBackup,
}

impl From<StorageError> for Message {
    fn from(error: StorageError) -> Self {
        match error {
            StorageError::NewerVersion => message!("error-newer-version"),
            StorageError::Damaged => message!("error-damaged"),
            StorageError::NotABackup => message!("error-not-a-backup"),
            StorageError::BackupTooLarge => message!("error-too-long", limit = "50 MB"),
            StorageError::DamagedBackup(line) => message!("error-damaged-backup", line = line),
            StorageError::IncompleteBackup => message!("error-incomplete-backup"),
        }
    }
}
