//! Pixel art as rows of letters, one for each colour.

use std::{fmt::Write, fs, path::Path};

use image::{ImageResult, Rgba, RgbaImage};

const CLEAR: char = '.';
/// This letter stands for the colour of the sprite's role, which only an SVG can use.
const CURRENT: char = '*';

#[rustfmt::skip]
const PALETTE: &[(char, u32)] = &[
    ('k', 0x14101f), ('e', 0x14101f), ('n', 0x1f1c3a), ('N', 0x2f2f5c),
    ('s', 0x4f5484), ('S', 0x8189b5), ('g', 0xc3c9e3), ('w', 0xfdf8ef),
    ('a', 0x4d1630), ('r', 0x92203c), ('R', 0xdc3545), ('q', 0xff8a75),
    ('o', 0xb0502a), ('O', 0xf58a34), ('y', 0xffce47), ('Y', 0xfff2a3),
    ('d', 0x17543f), ('x', 0x1f7a4a), ('G', 0x35a858), ('l', 0x8bdc5f),
    ('t', 0x12666e), ('z', 0x15908c), ('T', 0x25c9b0), ('c', 0xa2f7e2),
    ('b', 0x23378c), ('U', 0x2c52c0), ('B', 0x4480f0), ('C', 0x96ccff),
    ('v', 0x47237a), ('W', 0x6a34b0), ('V', 0x9c5ce8), ('u', 0xd3aeff),
    ('m', 0x9c2a70), ('X', 0xd6479a), ('P', 0xfa7fbc), ('p', 0xffc4de),
    ('h', 0x4a2a22), ('H', 0x8a5433), ('j', 0xd6a868), ('i', 0xf3e0b5),
    ('F', 0xe09a6e), ('f', 0xffd3a8),
    // The ground's colours are all dark enough to carry text.
    ('A', 0x0c1c25), ('D', 0x143034), ('E', 0x1c443e), ('J', 0x285a46),
    ('L', 0x3f4a70), ('M', 0x5e3448), ('Q', 0x5a5340),
];

#[derive(Clone)]
pub struct Grid(Vec<Vec<char>>);

impl Grid {
    /// Reads the frames under the line `: NAME`, which stand side by side with a space between.
    pub fn frames(text: &str, name: &str) -> Vec<Self> {
        let lines = text.lines().skip_while(|line| line.strip_prefix(": ") != Some(name)).skip(1);
        let rows = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        let is_even = !rows.is_empty() && rows.iter().all(|row| row.len() == rows[0].len());
        assert!(is_even, "{name} is missing, or its rows differ in length");
        let frame = |index| {
            let own = rows.iter().filter_map(|row| row.split(' ').nth(index));
            Self(own.map(|row| row.chars().collect()).collect())
        };
        (0..rows[0].split(' ').count()).map(frame).collect()
    }

    pub fn names(text: &str) -> impl Iterator<Item = &str> {
        text.lines().filter_map(|line| line.strip_prefix(": "))
    }

    pub fn named(text: &str, name: &str) -> Self {
        Self::frames(text, name).remove(0)
    }

    pub fn blank(size: (usize, usize)) -> Self {
        Self::from_fn(size, |_, _| CLEAR)
    }

    /// Joins rows of frames, all of the same size, into one sprite sheet.
    pub fn sheet(rows: &[Vec<Self>]) -> Self {
        let (width, height) = rows[0][0].size();
        Self::from_fn((width * rows[0].len(), height * rows.len()), |x, y| {
            rows[y / height][x / width].0[y % height][x % width]
        })
    }

    fn from_fn((width, height): (usize, usize), letter: impl Fn(usize, usize) -> char) -> Self {
        Self((0..height).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    pub fn map(&self, change: impl Fn(usize, usize, char) -> char) -> Self {
        Self::from_fn(self.size(), |x, y| change(x, y, self.0[y][x]))
    }

    /// Replaces each letter of `from` with the letter at the same place in `to`.
    pub fn recoloured(&self, from: &str, to: &str) -> Self {
        self.map(|_, _, it| from.find(it).and_then(|index| to.chars().nth(index)).unwrap_or(it))
    }

    pub fn mirrored(&self) -> Self {
        self.map(|x, y, _| self.0[y][self.size().0 - 1 - x])
    }

    /// Returns this picture with `top` laid over it, starting `down` rows from the top.
    pub fn under(&self, top: &Self, down: usize) -> Self {
        self.map(|x, y, own| {
            let over = y.checked_sub(down).and_then(|y| top.0.get(y)).map(|row| row[x]);
            over.filter(|&it| it != CLEAR).unwrap_or(own)
        })
    }

    /// Puts a dark pixel wherever a clear pixel touches the picture.
    pub fn outlined(&self) -> Self {
        self.map(|x, y, own| {
            let beside = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
            let mut letters = beside.into_iter().filter_map(|(x, y)| self.0.get(y)?.get(x));
            if own == CLEAR && letters.any(|&it| it != CLEAR) { 'k' } else { own }
        })
    }

    /// Enlarges the picture to `size` by repeating its middle row and column.
    pub fn stretched(&self, size: (usize, usize)) -> Self {
        let (width, height) = self.size();
        let source =
            |at: usize, from: usize, to| at.min(from / 2).max((at + from).saturating_sub(to));
        Self::from_fn(size, |x, y| self.0[source(y, height, size.1)][source(x, width, size.0)])
    }

    /// Writes the picture as a PNG, or as an SVG if it uses the colour of its role.
    pub fn save(&self, stem: &Path) -> ImageResult<()> {
        fs::create_dir_all(stem.parent().expect("it is in a pack"))?;
        if self.0.concat().contains(&CURRENT) {
            return Ok(fs::write(stem.with_extension("svg"), self.svg())?);
        }
        let (width, height) = self.size();
        let pixel = |x, y| match self.0[y as usize][x as usize] {
            CLEAR => Rgba([0; 4]),
            letter => Rgba((color(letter) << 8 | 0xff).to_be_bytes()),
        };
        RgbaImage::from_fn(width as u32, height as u32, pixel).save(stem.with_extension("png"))
    }

    fn svg(&self) -> String {
        let (width, height) = self.size();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             shape-rendering=\"crispEdges\">\n"
        );
        for letter in PALETTE.iter().map(|&(letter, _)| letter).chain([CURRENT]) {
            let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            let own = places.filter(|&(x, y)| self.0[y][x] == letter);
            let squares = String::from_iter(own.map(|(x, y)| format!("M{x} {y}h1v1h-1z")));
            let fill = match letter {
                _ if squares.is_empty() => continue,
                CURRENT => "currentColor".into(),
                _ => format!("#{:06x}", color(letter)),
            };
            let _ = writeln!(svg, "  <path fill=\"{fill}\" d=\"{squares}\"/>");
        }
        svg + "</svg>\n"
    }
}

fn color(letter: char) -> u32 {
    let entry = PALETTE.iter().find(|&&(name, _)| name == letter);
    entry.unwrap_or_else(|| panic!("{letter} is not a colour")).1
}
