//! Short codes that reproduce a run's setup, such as `7K2M-QX04-91B`.
//!
//! A code is one number in Crockford's base 32. From its low end it holds a check, the game and
//! mode, what kind of start it is, and that start's particulars.

use super::{
    eight::{
        self,
        rules::{
            board::{FRAME, LARGE_FRAME},
            deal::FREE,
        },
    },
    klotski::{
        self,
        rules::{
            board::{Shape, TRAY},
            campaign,
            draft::Draft,
            levels::Level,
        },
    },
};
use crate::rules::{Date, Game, GameId, Mode, Setup, SetupError, notation};

const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A prime, so that any one wrong character or swapped pair changes the remainder.
const CHECK: u128 = 32_749;
const REMAINDER: u128 = 12_345;
const LONGEST_TEXT: usize = 200;
/// Codes depend on these places: only add to the end.
const MODES: [(GameId, Mode); 13] = [
    (GameId::Klotski, Mode::Original),
    (GameId::Klotski, Mode::Campaign),
    (GameId::Eight, Mode::Original),
    (GameId::Eight, Mode::Practice),
    (GameId::Eight, Mode::Fifteen),
    (GameId::Gems, Mode::Original),
    (GameId::Gems, Mode::Classic),
    (GameId::Gems, Mode::Arcade),
    (GameId::Maze, Mode::Original),
    (GameId::Maze, Mode::Arcade),
    (GameId::Ten, Mode::Original),
    (GameId::Ten, Mode::Rush),
    (GameId::Ten, Mode::Zen),
];
const MODE_PLACES: u128 = 32;
const LEVEL_PLACES: u128 = 256;
const STARTS: u128 = 4;
const SEED: u128 = 0;
const LEVEL: u128 = 1;
const BOARD: u128 = 2;
const DAILY: u128 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("no code was given")]
    Empty,
    #[error("a code has no {0:?}")]
    Character(char),
    #[error("this is too long to be a code")]
    TooLong,
    #[error("this code has a typing mistake")]
    Mistyped,
    #[error("this code is for a game that this version does not have")]
    Unknown,
}

/// Leaves out what makes no difference to play: an unused seed, and the letters of pieces.
pub fn encode(setup: &Setup) -> Result<String, SetupError> {
    setup.check_mode()?;
    let (start, particulars) = match (setup.daily_date(), setup.game) {
        (Some(date), _) => (DAILY, date.days().into()),
        (None, GameId::Klotski) => pack_klotski(setup)?,
        (None, GameId::Eight) => pack_eight(setup)?,
        (None, _) => setup.check_dealt().map(|()| (SEED, setup.seed.into()))?,
    };
    let mode = MODES.iter().position(|&pair| pair == (setup.game, setup.mode));
    let mode = mode.expect("every mode has a place") as u128;
    let unchecked = ((particulars * STARTS + start) * MODE_PLACES + mode) << 15;
    let mut number = unchecked + (CHECK + REMAINDER - unchecked % CHECK) % CHECK;
    let mut digits = Vec::new();
    while number > 0 {
        digits.insert(0, char::from(DIGITS.as_bytes()[take(&mut number, 32)]));
    }
    Ok(digits.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// Case, width, spaces and punctuation make no difference; O reads as 0, and I and L as 1.
pub fn decode(text: &str) -> Result<Setup, CodeError> {
    if text.len() > LONGEST_TEXT {
        return Err(CodeError::TooLong);
    }
    let mut number = None;
    for typed in notation::plain(text).chars().filter(|&c| c.is_alphanumeric() && c != 'ー') {
        let digit = DIGITS.find(match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        });
        let digit = digit.ok_or(CodeError::Character(typed))? as u128;
        number = Some(number.unwrap_or(0_u128).checked_mul(32).ok_or(CodeError::TooLong)? + digit);
    }
    match number {
        None => Err(CodeError::Empty),
        Some(number) if number % CHECK != REMAINDER => Err(CodeError::Mistyped),
        Some(number) => {
            let is_playable = |setup: &Setup| encode(setup).is_ok();
            unpack(number >> 15).filter(is_playable).ok_or(CodeError::Unknown)
        }
    }
}

/// Takes the lowest digit in some base off a number.
fn take(number: &mut u128, base: u128) -> usize {
    let digit = *number % base;
    *number /= base;
    digit as usize
}

fn pack(digits: impl DoubleEndedIterator<Item = usize>, base: u128) -> u128 {
    digits.rev().fold(0, |number, digit| number * base + digit as u128)
}

/// A board is a digit per piece and gap, in reading order.
fn pack_klotski(setup: &Setup) -> Result<(u128, u128), SetupError> {
    let game = klotski::rules::Klotski::start(setup)?;
    if let Some(level) = game.level() {
        let place = klotski_levels(setup.mode).iter().position(|&each| each == level);
        return Ok((LEVEL, place.expect("the level is of its mode") as u128));
    }
    let draft = Draft::from(game.board());
    let digits = TRAY.cells().filter_map(|cell| match draft.piece_at(cell) {
        Some(piece) => (piece.cell == cell).then_some(piece.shape as usize + 1),
        None => Some(0),
    });
    Ok((BOARD, pack(digits, 5)))
}

fn klotski_levels(mode: Mode) -> Vec<&'static Level> {
    match mode {
        Mode::Campaign => campaign::entries().iter().map(|entry| &entry.level).collect(),
        _ => Level::all().collect(),
    }
}

fn pack_eight(setup: &Setup) -> Result<(u128, u128), SetupError> {
    let (game, seed) = (eight::rules::Eight::start(setup)?, u128::from(setup.seed));
    Ok(match (&setup.board, &setup.level) {
        (Some(_), _) => {
            let tiles = game.board().tiles();
            (BOARD, pack(tiles.iter().map(|&tile| tile.into()), tiles.len() as u128))
        }
        // Free play's par is 0.
        (None, Some(_)) => (LEVEL, seed * LEVEL_PLACES + u128::from(game.par())),
        (None, None) => (SEED, seed),
    })
}

fn unpack(mut number: u128) -> Option<Setup> {
    let &(game, mode) = MODES.get(take(&mut number, MODE_PLACES))?;
    let mut setup = Setup { mode, ..Setup::new(game, 0) };
    match (take(&mut number, STARTS) as u128, game) {
        (DAILY, _) => return Some(Setup::daily(game, Date::from_days(number.try_into().ok()?)?)),
        (LEVEL, GameId::Klotski) => {
            setup.level = Some(klotski_levels(mode).get(usize::try_from(number).ok()?)?.id.into());
        }
        (LEVEL, _) => {
            let depth = take(&mut number, LEVEL_PLACES);
            setup.level = Some(if depth == 0 { FREE.into() } else { depth.to_string() });
            setup.seed = number.try_into().ok()?;
        }
        (BOARD, GameId::Klotski) => {
            let mut draft = Draft::default();
            for cell in TRAY.cells() {
                if draft.piece_at(cell).is_none()
                    && let Some(shape) = take(&mut number, 5).checked_sub(1)
                {
                    draft.place(Shape::ALL[shape], cell).ok()?;
                }
            }
            setup.board = Some(draft.to_string());
        }
        (BOARD, _) => {
            let frame = if mode == Mode::Fifteen { LARGE_FRAME } else { FRAME };
            let tiles = frame.cells().map(|_| take(&mut number, frame.area() as u128).to_string());
            let tiles: Vec<_> = tiles.collect();
            let rows: Vec<_> = tiles.chunks(frame.cols as usize).map(|row| row.join(" ")).collect();
            setup.board = Some(rows.join("/"));
        }
        _ => setup.seed = number.try_into().ok()?,
    }
    Some(setup)
}
