//! The files in which baked pictures are kept between starts.
//!
//! A file is named after its key, and holds the key, a checksum, and then each picture's header and
//! pixels. A file that is damaged, or that was written for another key, counts as absent.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    ops::Range,
    path::{Path, PathBuf},
    time::SystemTime,
};

use bytemuck::{Pod, Zeroable};
use enum_map::Enum;
use glam::{UVec2, Vec2};
use rustc_hash::FxHashMap;

use crate::{
    engine::{
        render::{
            atlas::EntryId,
            bake::{DrawInfo, Face},
        },
        scene::{Material, Rect},
    },
    rename,
};

/// The most that one file holds. Reading more would take longer than baking it on a GPU does.
pub const MOST_IN_A_FILE: usize = 32 << 20;
/// The most that the folder holds. The files that were used least recently make way.
const MOST_IN_ALL: u64 = 64 << 20;

/// A digest of everything that the pictures of one file depend on.
pub type BakeKey = [u8; 32];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Header {
    picture: u64,
    unit_bits: u32,
    pub size: UVec2,
    /// The number of bytes of pixels that follow: each plane in turn, row by row.
    pub length: u32,
    /// Whether the figure has a face, is drawn, is upright and is crisp.
    flags: [u8; 4],
    material: u32,
    face: [Vec2; 2],
    identity: [f32; 2],
    color: [f32; 4],
}

impl Header {
    pub fn new(id: EntryId, size: UVec2, length: u32, draw_info: DrawInfo) -> Self {
        let DrawInfo { face, is_drawn, is_upright, is_crisp } = draw_info;
        let flags = [face.is_some(), is_drawn, is_upright, is_crisp].map(u8::from);
        let EntryId { picture, unit_bits } = id;
        let plain = Self { picture, unit_bits, size, length, flags, ..Self::zeroed() };
        face.map_or(plain, |Face { rect, material, role, piece, color }| Self {
            material: material.into_usize() as u32,
            face: [rect.min, rect.max],
            identity: [role, piece],
            color,
            ..plain
        })
    }

    pub fn id(&self) -> EntryId {
        EntryId { picture: self.picture, unit_bits: self.unit_bits }
    }

    pub fn draw_info(&self) -> DrawInfo {
        let [has_face, is_drawn, is_upright, is_crisp] = self.flags.map(|flag| flag != 0);
        let ([min, max], [role, piece]) = (self.face, self.identity);
        let face = has_face.then(|| Face {
            rect: Rect { min, max },
            material: Material::from_usize(self.material as usize),
            role,
            piece,
            color: self.color,
        });
        DrawInfo { face, is_drawn, is_upright, is_crisp }
    }
}

/// The pictures of one file.
#[derive(Default)]
pub struct BakeFile {
    bytes: Vec<u8>,
    pictures: FxHashMap<EntryId, (Header, Range<usize>)>,
}

impl BakeFile {
    /// Returns `None` if there is no sound file for the key.
    pub fn read(folder: &Path, key: &BakeKey) -> Option<Self> {
        let file = File::options().read(true).write(true).open(path_of(folder, key)).ok()?;
        let length = file.metadata().ok()?.len().min(MOST_IN_ALL);
        let mut bytes = Vec::with_capacity(length as usize);
        (&file).take(length).read_to_end(&mut bytes).ok()?;
        let (checksum, body) = bytes.strip_prefix(key)?.split_first_chunk()?;
        if crc32fast::hash(body) != u32::from_le_bytes(*checksum) {
            return None;
        }
        let (mut pictures, mut next) = (FxHashMap::default(), bytes.len() - body.len());
        while next < bytes.len() {
            let start = next + size_of::<Header>();
            let header: Header = bytemuck::pod_read_unaligned(bytes.get(next..start)?);
            next = start + header.length as usize;
            if next > bytes.len() || header.material as usize >= enum_map::enum_len::<Material>() {
                return None;
            }
            pictures.insert(header.id(), (header, start..next));
        }
        // The time only decides which file makes way first.
        let _ = file.set_modified(SystemTime::now());
        Some(Self { bytes, pictures })
    }

    pub fn get(&self, id: EntryId) -> Option<(&Header, &[u8])> {
        self.pictures.get(&id).map(|(header, range)| (header, &self.bytes[range.clone()]))
    }

    /// Replaces the key's file at once or not at all. The `parts` are each header and its pixels.
    pub fn write(folder: &Path, key: &BakeKey, parts: &[&[u8]]) -> io::Result<()> {
        let mut checksum = crc32fast::Hasher::new();
        parts.iter().for_each(|part| checksum.update(part));
        let checksum = checksum.finalize().to_le_bytes();
        let parts = || [&key[..], &checksum].into_iter().chain(parts.iter().copied());
        fs::create_dir_all(folder)?;
        trim(folder, MOST_IN_ALL.saturating_sub(parts().map(|part| part.len() as u64).sum()))?;
        let mut out = BufWriter::with_capacity(256 << 10, tempfile::NamedTempFile::new_in(folder)?);
        parts().try_for_each(|part| out.write_all(part))?;
        rename::persist(out.into_inner()?.into_temp_path(), &path_of(folder, key))
    }
}

fn path_of(folder: &Path, key: &BakeKey) -> PathBuf {
    folder.join(String::from_iter(key[..16].iter().map(|byte| format!("{byte:02x}"))))
}

/// Removes the files that were used least recently, until the rest hold at most `room` bytes.
fn trim(folder: &Path, room: u64) -> io::Result<()> {
    let described = |entry: fs::DirEntry| {
        let file = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        Some((file.modified().ok()?, file.len(), entry.path()))
    };
    let mut files = Vec::from_iter(fs::read_dir(folder)?.flatten().filter_map(described));
    files.sort();
    let mut total = 0;
    for (_, length, path) in files.into_iter().rev() {
        total += length;
        if total > room {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const ID: EntryId = EntryId { picture: 7, unit_bits: 9 };

    fn write(folder: &Path, key: &BakeKey, pixels: &[u8]) {
        let header = Header::new(ID, UVec2::ONE, pixels.len() as u32, DrawInfo::default());
        BakeFile::write(folder, key, &[bytemuck::bytes_of(&header), pixels]).unwrap();
    }

    #[test]
    fn a_file_that_is_cut_short_or_altered_or_made_for_another_key_counts_as_absent() {
        let (folder, key) = (tempfile::tempdir().unwrap(), [1; 32]);
        let (folder, path) = (folder.path(), path_of(folder.path(), &key));
        write(folder, &key, &[1, 2, 3, 4]);
        assert_eq!(BakeFile::read(folder, &key).unwrap().get(ID).unwrap().1, [1, 2, 3, 4]);
        let whole = fs::read(&path).unwrap();
        for index in 0..whole.len() {
            let mut altered = whole.clone();
            altered[index] ^= 0x10;
            for damaged in [&altered[..], &whole[..index]] {
                fs::write(&path, damaged).unwrap();
                assert!(BakeFile::read(folder, &key).is_none(), "at byte {index}");
            }
        }
        fs::write(path_of(folder, &[2; 32]), whole).unwrap();
        assert!(BakeFile::read(folder, &[2; 32]).is_none());
    }

    #[test]
    fn the_files_that_were_used_least_recently_make_way_for_a_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        write(folder, &[1; 32], &[0; 4]);
        for (key, age) in [(1, 300), (2, 200), (3, 100)] {
            let file = File::options().append(true).create(true).open(path_of(folder, &[key; 32]));
            let file = file.unwrap();
            if key > 1 {
                file.set_len(MOST_IN_ALL / 2).unwrap();
            }
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        assert!(BakeFile::read(folder, &[1; 32]).is_some());
        write(folder, &[4; 32], &[0; 4]);
        let left = [1, 2, 3, 4].map(|key| path_of(folder, &[key; 32]).exists());
        assert_eq!(left, [true, false, true, true]);
    }
}
