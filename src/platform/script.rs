//! Parses scripts, which have one command per line. Each line is read as it arrives.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    mem,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use glam::{UVec2, Vec2};
use strum::{EnumString, IntoEnumIterator};

use super::Stop;
use crate::{
    app::{PowerSource, Touch},
    engine::ui::{Input, KeyPress, PadButton},
    rules::notation,
    store, text,
};

const LONGEST_LINE: usize = 4096;
/// The largest script file, in bytes. A pipe has no limit.
const LARGEST_FILE: usize = 64 << 20;
const LONGEST_WAIT: f64 = 86_400.0;
const FARTHEST_POINTER: f32 = 1e6;
const COMMANDS: &str = "key, text, move, down, up, click, right-click, wheel, pad, touch, wait, settle, open-box, resize, focus, drop, power, fault, shot, state and quit";

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Key(KeyPress),
    Inputs(Vec<Input>),
    Pad(PadButton),
    Touch(Touch),
    Resize(UVec2),
    Drop(PathBuf),
    Power(PowerSource),
    Wait(Duration),
    Settle,
    OpenBox,
    Fault(Fault),
    Shot(PathBuf),
    State,
    Quit,
}

/// A failure that a script can cause on purpose, to show that it does no harm.
#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Fault {
    /// The graphics device is lost.
    Gpu,
    /// A background thread panics.
    Task,
    Panic,
}

/// A size in pixels, as `1280x720` or `1280 720`.
#[derive(Clone, Copy, Debug)]
pub struct Size(pub UVec2);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const LONGEST_SIDE: u32 = 16_384;
        let plain = notation::plain(text);
        let sides =
            plain.split(['x', 'X', '×', '*', ',', ' ', '\t']).filter(|side| !side.is_empty());
        match sides.map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
            Ok(&[width @ 0..=LONGEST_SIDE, height @ 0..=LONGEST_SIDE]) => {
                Ok(Self(UVec2::new(width, height)))
            }
            _ => Err(format!(
                "expected a width and a height up to {LONGEST_SIDE}, such as 1280x720, found `{text}`"
            )),
        }
    }
}

impl Command {
    /// Parses one line. Returns `None` for a blank line or a comment.
    fn parse(line: &str) -> Result<Option<Self>, String> {
        let line = line.trim();
        let (name, verbatim) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(name, rest)| (name, rest.trim_start()));
        let plain = notation::plain(
            verbatim.split(" #").next().filter(|rest| !rest.starts_with('#')).unwrap_or_default(),
        );
        let (name, rest) = (notation::plain(name).to_lowercase(), plain.trim());
        let path = || match verbatim.trim_matches(['"', '\'']) {
            "" => Err(format!("`{name}` needs a file name")),
            path => Ok(PathBuf::from(path)),
        };
        let inputs = |inputs: &[Input]| Self::Inputs(inputs.to_vec());
        Ok(Some(match (name.as_str(), rest) {
            _ if line.is_empty() || line.starts_with('#') => return Ok(None),
            ("key", _) => Self::Key(rest.parse()?),
            ("text", _) => inputs(&[Input::Text(verbatim.to_owned())]),
            ("pad", _) => Self::Pad(pad_button(rest)?),
            ("touch", _) => Self::Touch(touch(rest)?),
            ("move", _) => inputs(&[Input::PointerMoved(pixel(rest)?)]),
            ("click", _) => inputs(&Input::click(pixel(rest)?)),
            ("right-click", _) => inputs(&[Input::PointerMoved(pixel(rest)?), Input::RightClick]),
            ("wheel", _) => inputs(&[Input::Wheel(notches(rest)?)]),
            ("down", "") => inputs(&[Input::PointerDown]),
            ("up", "") => inputs(&[Input::PointerUp]),
            ("focus", _) if rest.eq_ignore_ascii_case("on") => inputs(&[Input::Focused(true)]),
            ("focus", _) if rest.eq_ignore_ascii_case("off") => inputs(&[Input::Focused(false)]),
            ("focus", _) => return Err(format!("expected `on` or `off`, found `{rest}`")),
            ("wait", _) => Self::Wait(seconds(rest)?),
            ("resize", _) => Self::Resize(rest.parse::<Size>()?.0),
            ("fault", _) => Self::Fault(
                rest.parse().map_err(|_| format!("expected gpu, task or panic, found `{rest}`"))?,
            ),
            ("power", _) => Self::Power(
                rest.parse().map_err(|_| format!("expected battery or mains, found `{rest}`"))?,
            ),
            ("drop", _) => Self::Drop(path()?),
            ("shot", _) => Self::Shot(path()?),
            ("settle", "") => Self::Settle,
            ("open-box", "") => Self::OpenBox,
            ("state", "") => Self::State,
            ("quit", "") => Self::Quit,
            ("down" | "up" | "settle" | "open-box" | "state" | "quit", _) => {
                return Err(format!("`{name}` takes nothing after it"));
            }
            _ => return Err(format!("unknown command `{name}`; the commands are {COMMANDS}")),
        }))
    }
}

fn pad_button(text: &str) -> Result<PadButton, String> {
    text.parse().map_err(|_| {
        let names: Vec<_> = PadButton::iter().map(|button| button.to_string()).collect();
        format!("unknown button `{text}`; the buttons are {}", names.join(", "))
    })
}

/// Reads `down 10 20`, or `down#2 10 20` for another finger.
fn touch(text: &str) -> Result<Touch, String> {
    let (first, place) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (phase, finger) = first.split_once('#').unwrap_or((first, "1"));
    let (phase, finger) = phase.parse().ok().zip(finger.parse().ok()).ok_or_else(|| {
        format!("expected down, move, up or cancel, then X and Y, found `{text}`")
    })?;
    Ok(Touch { finger, phase, pixel: pixel(place)? })
}

fn pixel(text: &str) -> Result<Vec2, String> {
    let parts = text.split([' ', '\t', ',']).filter(|part| !part.is_empty());
    match parts.map(str::parse).collect::<Result<Vec<f32>, _>>().as_deref() {
        Ok(&[x, y]) if x.abs() <= FARTHEST_POINTER && y.abs() <= FARTHEST_POINTER => {
            Ok(Vec2::new(x, y))
        }
        _ => Err(format!("expected X and Y in pixels, up to {FARTHEST_POINTER}, found `{text}`")),
    }
}

fn notches(text: &str) -> Result<i8, String> {
    let notches = text.parse().ok().filter(|notches| (-100..=100).contains(notches));
    notches.ok_or_else(|| format!("expected notches from -100 to 100, found `{text}`"))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .trim_end_matches(['s', ' '])
        .parse()
        .ok()
        .filter(|seconds| (0.0..=LONGEST_WAIT).contains(seconds));
    let nanos = seconds.map(|seconds: f64| (seconds * 1e9).round() as u64);
    nanos
        .map(Duration::from_nanos)
        .ok_or_else(|| format!("expected seconds from 0 to {LONGEST_WAIT}, found `{text}`"))
}

pub struct Script {
    name: String,
    source: Box<dyn BufRead + Send>,
    line: usize,
    follows_return: bool,
    /// Whether `shot` may replace a file that is not a picture.
    force: bool,
}

impl Script {
    /// Opens the script at `path`, where `-` means standard input.
    pub fn open(path: &Path) -> Result<Self, Stop> {
        if path == Path::new("-") {
            return Ok(Self::new("standard input", BufReader::new(io::stdin())));
        }
        let name = path.display().to_string();
        let unreadable = |error: io::Error| Stop::Script(format!("cannot read {name}: {error}"));
        let file = File::open(path).map_err(unreadable)?;
        let kind = file.metadata().map_err(unreadable)?;
        if !kind.is_file() && !kind.is_dir() {
            // A pipe is read line by line, like standard input.
            return Ok(Self::new(&name, BufReader::new(file)));
        }
        let bytes = store::read_limited(file, LARGEST_FILE).map_err(unreadable)?;
        if bytes.len() > LARGEST_FILE {
            return Err(unreadable(io::ErrorKind::FileTooLarge.into()));
        }
        let text = text::decode(&bytes)
            .map_err(|error| Stop::Script(format!("{name}:{}: {error}", error.line)))?;
        Ok(Self::new(&name, io::Cursor::new(text)))
    }

    pub fn new(name: &str, source: impl BufRead + Send + 'static) -> Self {
        let (name, source) = (name.to_owned(), Box::new(source));
        Self { name, source, line: 0, follows_return: false, force: false }
    }

    /// With `force`, `shot` replaces a file of any kind.
    pub fn forced(self, force: bool) -> Self {
        Self { force, ..self }
    }

    /// Reads a line that ends in LF, CRLF or CR. It never reads further, since that could block.
    fn next_line(&mut self) -> Result<Option<String>, String> {
        let mut line = Vec::new();
        self.line += 1;
        loop {
            let byte = (&mut self.source).bytes().next().transpose();
            let byte = byte.map_err(|error| error.to_string())?;
            let follows_return = mem::replace(&mut self.follows_return, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if follows_return => {}
                None | Some(b'\n' | b'\r') => break,
                Some(byte) if line.len() < LONGEST_LINE => line.push(byte),
                Some(_) => {
                    return Err(format!("the line is over the limit of {LONGEST_LINE} bytes"));
                }
            }
        }
        text::decode(&line).map(Some).map_err(|error| error.to_string())
    }

    fn read(&mut self) -> Result<Option<Command>, String> {
        loop {
            let Some(line) = self.next_line()? else { return Ok(None) };
            if let Some(command) = Command::parse(&line)? {
                if let (Command::Shot(path), false) = (&command, self.force) {
                    store::check_png_replaceable(path)?;
                }
                return Ok(Some(command));
            }
        }
    }
}

impl Iterator for Script {
    type Item = Result<Command, Stop>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read()
            .map_err(|cause| Stop::Script(format!("{}:{}: {cause}", self.name, self.line)))
            .transpose()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn read(text: &str) -> Result<Vec<Command>, String> {
        Script::new("test", io::Cursor::new(text.to_owned()))
            .collect::<Result<_, _>>()
            .map_err(|stop| stop.to_string())
    }

    #[test]
    fn a_utf16_file_reads_like_utf8_and_other_bytes_are_refused_at_their_line() {
        let (text, file) =
            ("\u{feff}text 娘\r\n\r\nstate", tempfile::NamedTempFile::new().unwrap());
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            std::fs::write(&file, Vec::from_iter(text.encode_utf16().flat_map(to_bytes))).unwrap();
            let commands = Script::open(file.path()).ok().unwrap();
            assert_eq!(commands.flatten().collect::<Vec<_>>(), read(text).unwrap());
        }
        let script = |bytes| Script::new("test", io::Cursor::new(bytes));
        for bytes in [&b"state\r\ntext \x96\xba\n"[..], b"state\ntext \xe5\xa8"] {
            let stop = script(bytes.to_vec()).find_map(Result::err).unwrap().to_string();
            assert!(stop.starts_with("test:2: this is not UTF-8"), "{stop}");
        }
    }

    #[test]
    fn scripts_read_as_people_type_them() {
        let clean =
            read("key Up\nclick 10 20\nwait 0.5\nresize 640 480\nshot a b.png\nstate").unwrap();
        let typed = "\u{feff}# a title\r\n\r\n  KEY\tup  # go\r\nclick １０, 20\r\nWait .5s\rresize 640x480\r\nshot \"a b.png\"\r\nstate # now\r\n";
        assert_eq!((clean.len(), read(typed)), (6, Ok(clean)));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (line, cause) in [
            ("jump", "unknown command `jump`"),
            ("key Hyper", "unknown key `Hyper`"),
            ("power solar", "expected battery or mains"),
            ("wait -1", "expected seconds"),
            ("wait NaN", "expected seconds"),
            ("move inf 0", "expected X and Y"),
            ("resize 99999 1", "up to 16384"),
            (&"x".repeat(5000), "over the limit"),
        ] {
            let message = read(&format!("state\n\n{line}\n")).unwrap_err();
            assert!(message.starts_with("test:3: ") && message.contains(cause), "{message}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..ProptestConfig::default() })]

        #[test]
        fn any_line_is_a_command_or_a_message(line in "(key|wait|move|resize|text|shot|pad|touch|touch down|touch up#)? ?[-+#. 0-9a-zA-Z娘１e\"]{0,12}") {
            prop_assert!(read(&line).map_or_else(|message| message.starts_with("test:1: "), |commands| commands.len() <= 1));
        }
    }
}
