//! Keeps what was baked for the first picture on disk, so that the next start need not bake it.

use std::{
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use glam::{UVec2, Vec2};
use ring::digest::{Context, SHA256};
use rustc_hash::FxHashSet;

use super::{
    Assets,
    bake_files::{BakeFile, BakeKey, Header, MOST_IN_A_FILE},
    in_use,
};
use crate::engine::{
    panics::catch_quietly,
    render::{
        FontLibrary, Gpu,
        atlas::EntryId,
        bake::{self, DrawInfo},
        driver_thread::DriverThread,
        gpu::{bytes_of, extent_of, texels_at},
    },
    scene::Item,
};

/// The id under which the ground is kept. No figure has it, since none is shown at a size of 0.
const GROUND: EntryId = EntryId { picture: 0, unit_bits: 0 };

/// The default cache has no folder, and keeps nothing.
#[derive(Default)]
pub struct BakeCache {
    /// This is `None` once the first picture has been kept, or can no longer be.
    start: Option<Start>,
    writing: Option<DriverThread>,
}

struct Start {
    folder: PathBuf,
    /// A digest of what cannot change while the program runs.
    constants: Context,
    key: Option<BakeKey>,
    file: BakeFile,
    has_restored_figures: bool,
}

/// The same part of one or more textures, which is to be kept.
struct Patch<'a> {
    header: Header,
    corner: Vec2,
    planes: Vec<&'a wgpu::Texture>,
}

impl BakeCache {
    /// Keeps nothing if this build of the program cannot be told from others.
    pub fn new(folder: PathBuf, gpu: &Gpu, fonts: &FontLibrary) -> Self {
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok()?;
            Some((path, file.len(), file.modified().ok()?))
        };
        let start = std::env::current_exe().ok().and_then(stamp).map(|program| {
            let fonts = Vec::from_iter(fonts.files().map(|file| stamp(file.into())));
            let facts = (env!("CARGO_PKG_VERSION"), program, gpu.adapter.get_info(), fonts);
            let mut constants = Context::new(&SHA256);
            constants.update(format!("{facts:?} {:?}", gpu.format).as_bytes());
            let file = BakeFile::default();
            Start { folder, constants, key: None, file, has_restored_figures: false }
        });
        Self { start, writing: None }
    }

    pub fn is_open(&self) -> bool {
        self.start.is_some()
    }

    /// Reads the file for these `conditions`, which are all that the theme's shaders are told. If
    /// they change once the atlas has any figure, its figures suit no one key, and none is kept.
    pub fn follow(&mut self, conditions: &[u8], assets: &Assets, has_baked: bool) {
        let Some(start) = &mut self.start else { return };
        let (mut digest, mut key) = (start.constants.clone(), BakeKey::default());
        digest.update(&assets.chooser.theme.theme.digest);
        digest.update(&assets.chooser.generation.to_le_bytes());
        digest.update(&[assets.writing as u8]);
        digest.update(conditions);
        key.copy_from_slice(digest.finish().as_ref());
        if start.key.replace(key) == Some(key) {
            return;
        }
        if has_baked || start.has_restored_figures {
            self.start = None;
        } else {
            start.file = BakeFile::read(&start.folder, &key).unwrap_or_default();
        }
    }

    /// Fills `ground` from the file, and returns whether it could.
    pub fn restore_ground(&self, ground: &wgpu::Texture, gpu: &Gpu) -> bool {
        let size = UVec2::new(ground.width(), ground.height());
        let kept = self.start.as_ref().and_then(|start| start.file.get(GROUND));
        let fits = |(header, pixels): &(&Header, &[u8])| {
            header.size == size && pixels.len() == bytes_of(size, ground)
        };
        kept.filter(fits).map(|(_, pixels)| gpu.write(ground, pixels, size, Vec2::ZERO)).is_some()
    }

    /// Puts into the atlas whichever figures of these items the file has.
    pub fn restore_figures(
        &mut self,
        all: &[Item],
        assets: &mut Assets,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let Some(start) = &mut self.start else { return };
        let Assets { atlas, chooser, shown, .. } = assets;
        let visible = all.iter().filter(|item| !item.bounds.is_empty());
        let wanted = visible.filter_map(|item| chooser.wanted(item));
        let mut kept = Vec::from_iter(wanted.filter_map(|it| Some((start.file.get(it.id)?, it))));
        // The atlas packs best with the tallest first.
        kept.sort_by_key(|((header, _), _)| std::cmp::Reverse(header.size.y));
        for ((header, pixels), wanted) in kept {
            let (job, size) = (wanted.job(atlas), header.size);
            if size != bake::extent(&job.figure, job.scale).size().as_uvec2() {
                continue;
            }
            let in_use = || in_use(all.iter(), chooser, shown);
            let Some(area) = atlas.insert(&job, header.draw_info(), in_use, gpu, encoder) else {
                continue;
            };
            let length = bytes_of(size, &atlas.planes()[0].texture);
            for (pixels, plane) in pixels.chunks_exact(length).zip(atlas.planes()) {
                gpu.write(&plane.texture, pixels, size, area.min);
            }
            start.has_restored_figures = true;
        }
    }

    /// Has the ground and the items' figures written once `encoder` has been submitted, unless the
    /// file holds them already. The cache does nothing more after this.
    pub fn keep(
        &mut self,
        ground: Option<&wgpu::Texture>,
        all: &[Item],
        assets: &Assets,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let Some(Start { folder, key: Some(key), file, .. }) = self.start.take() else { return };
        let ground = ground.map(|it| {
            let size = UVec2::new(it.width(), it.height());
            Patch::new(GROUND, Vec2::ZERO, size, vec![it], DrawInfo::default())
        });
        let mut room = MOST_IN_A_FILE;
        let patches = ground.into_iter().chain(figures(all, assets)).filter(|patch| {
            room.checked_sub(patch.header.length as usize).map(|left| room = left).is_some()
        });
        let patches = Vec::from_iter(patches);
        if patches.iter().all(|patch| file.get(patch.header.id()).is_some()) {
            return;
        }
        let (buffer, places) = copy_out(&patches, gpu, encoder);
        let (gpu, (mapped, is_mapped)) = (gpu.clone(), mpsc::channel());
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |result| {
            _ = mapped.send(result);
        });
        let write = move || {
            // Waiting inside the driver would hold up frames, so the device is only asked.
            while is_mapped.recv_timeout(Duration::from_millis(20))
                == Err(RecvTimeoutError::Timeout)
            {
                gpu.device.poll(wgpu::PollType::Poll).ok().filter(|_| !gpu.is_lost())?;
            }
            let bytes = buffer.get_mapped_range(..).ok()?;
            let parts = Vec::from_iter(places.iter().flat_map(|place| place.parts(&bytes)));
            BakeFile::write(&folder, &key, &parts).ok()
        };
        // If the file cannot be written, the next start only bakes again.
        self.writing = Some(DriverThread::spawn(|| _ = catch_quietly(write)));
    }
}

impl<'a> Patch<'a> {
    fn new(
        id: EntryId,
        corner: Vec2,
        size: UVec2,
        planes: Vec<&'a wgpu::Texture>,
        draw_info: DrawInfo,
    ) -> Self {
        let length = (bytes_of(size, planes[0]) * planes.len()).try_into().unwrap_or(u32::MAX);
        Self { header: Header::new(id, size, length, draw_info), corner, planes }
    }
}

/// Lists the items' figures with the smallest first, since those save the most work for their size.
fn figures<'a>(all: &[Item], assets: &'a Assets) -> Vec<Patch<'a>> {
    let mut listed = FxHashSet::default();
    let wanted = all.iter().filter_map(|item| assets.chooser.wanted(item));
    let patches = wanted.filter(|it| listed.insert(it.id)).filter_map(|wanted| {
        let entry = assets.atlas.entry(wanted.id).filter(|entry| !entry.area.is_empty())?;
        // Only a pack's light and its effects read the planes after the first.
        let needs_all = entry.draw_info.face.is_some() || wanted.figure.effect().is_some();
        let planes = assets.atlas.planes().iter().map(|plane| &plane.texture);
        let planes = planes.take(if needs_all { usize::MAX } else { 1 }).collect();
        let size = entry.area.size().as_uvec2();
        Some(Patch::new(wanted.id, entry.area.min, size, planes, entry.draw_info))
    });
    let mut patches = Vec::from_iter(patches);
    patches.sort_by_key(|patch| patch.header.length);
    patches
}

/// Where a patch lies in the buffer that it was copied to. Rows are padded there.
struct Place {
    header: Header,
    start: usize,
    row: usize,
    stride: usize,
}

impl Place {
    /// Returns the header and then each row, as they go into the file.
    fn parts<'a>(&'a self, buffer: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        let rows = buffer[self.start..].chunks(self.stride).map(|row| &row[..self.row]);
        let count = self.header.length as usize / self.row;
        [bytemuck::bytes_of(&self.header)].into_iter().chain(rows.take(count))
    }
}

fn copy_out(
    patches: &[Patch],
    gpu: &Gpu,
    encoder: &mut wgpu::CommandEncoder,
) -> (wgpu::Buffer, Vec<Place>) {
    let mut end = 0;
    let place = |&Patch { header, ref planes, .. }: &Patch| {
        let row = bytes_of(header.size.with_y(1), planes[0]);
        let (start, stride) =
            (end, row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize));
        end += stride * header.size.y as usize * planes.len();
        Place { header, start, row, stride }
    };
    let places = Vec::from_iter(patches.iter().map(place));
    let buffer = gpu.buffer(end, wgpu::BufferUsages::MAP_READ);
    for (patch, &Place { header, start, stride, .. }) in patches.iter().zip(&places) {
        for (index, plane) in patch.planes.iter().enumerate() {
            let layout = wgpu::TexelCopyBufferLayout {
                offset: (start + index * stride * header.size.y as usize) as u64,
                bytes_per_row: Some(stride as u32),
                rows_per_image: None,
            };
            encoder.copy_texture_to_buffer(
                texels_at(plane, patch.corner),
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                extent_of(header.size),
            );
        }
    }
    (buffer, places)
}
