//! Short codes that reproduce a run's setup, such as `7K2M-QX04-91B`.
//!
//! A code is one number in Crockford's base 32. From its low end it holds a check, the game and
//! mode, what kind of start it is, and that start's particulars.

use super::{Date, GameId, Level, LevelId, Setup, SetupError, notation};

const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A prime, so that any one wrong character or swapped pair changes the remainder.
const CHECK: u128 = 32_749;
const REMAINDER: u128 = 12_345;
const LONGEST_TEXT: usize = 200;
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
    setup.check()?;
    let (start, particulars) = particulars(setup)?;
    let mode = u128::from(setup.mode.code);
    let unchecked = ((particulars * STARTS + start) * MODE_PLACES + mode) << 15;
    let mut number = unchecked + (CHECK + REMAINDER - unchecked % CHECK) % CHECK;
    let mut digits = Vec::new();
    while number > 0 {
        digits.insert(0, char::from(DIGITS.as_bytes()[take(&mut number, 32)]));
    }
    Ok(digits.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// Case, width, spaces and punctuation make no difference; O reads as 0, and I and L as 1.
pub fn decode(text: &str, games: &[GameId]) -> Result<Setup, CodeError> {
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
            unpack(number >> 15, games).filter(is_playable).ok_or(CodeError::Unknown)
        }
    }
}

/// Takes the lowest digit in some base off a number.
pub fn take(number: &mut u128, base: u128) -> usize {
    let digit = *number % base;
    *number /= base;
    digit as usize
}

/// The number whose digits these are, the lowest first.
pub fn pack(digits: impl DoubleEndedIterator<Item = usize>, base: u128) -> u128 {
    digits.rev().fold(0, |number, digit| number * base + digit as u128)
}

/// The kind of start, and the number that tells it from the others of its kind.
fn particulars(setup: &Setup) -> Result<(u128, u128), SetupError> {
    if let (Some(board), Some(codec)) = (&setup.board, &setup.mode.boards) {
        setup.game.try_start(setup)?;
        return Ok((BOARD, (codec.pack)(board)?));
    }
    let (level, seed) = match setup.telling_seed() {
        Some(seed) => (setup.level, seed),
        None => (setup.table().level, 0),
    };
    Ok(match level {
        Some(Level::Daily(date)) => (DAILY, date.days().into()),
        Some(Level::Listed(LevelId(number))) => {
            (LEVEL, u128::from(seed) * LEVEL_PLACES + u128::from(number))
        }
        None => (SEED, seed.into()),
    })
}

fn unpack(mut number: u128, games: &[GameId]) -> Option<Setup> {
    let code = take(&mut number, MODE_PLACES);
    let mut modes = games.iter().flat_map(|&game| game.modes().map(move |mode| (game, mode)));
    let (game, mode) = modes.find(|(_, mode)| usize::from(mode.code) == code)?;
    let dealt = |seed: u128| Some(Setup { mode, ..Setup::new(game, seed.try_into().ok()?) });
    match take(&mut number, STARTS) as u128 {
        DAILY => Some(Setup::daily(game, Date::from_days(number.try_into().ok()?)?)),
        LEVEL => {
            let level = LevelId(take(&mut number, LEVEL_PLACES) as u8);
            let takes_seed = mode.levels.as_ref()?.are_dealt;
            Some(dealt(number).filter(|_| takes_seed || number == 0)?.on_level(level))
        }
        BOARD => Some(dealt(0)?.on_board((mode.boards.as_ref()?.unpack)(number)?)),
        _ => dealt(number),
    }
}
