//! Short codes that reproduce a run's setup, such as `7K2M-QX04-91B`.
//!
//! A code is one number in Crockford's base 32. From its low end it holds a check, the game and
//! mode, what kind of start it is, and that start's particulars.

use super::{Date, GameId, Grade, Level, LevelId, Number, Setup, SetupError, notation};

const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The check's modulus. It is prime, so any one wrong character or swap changes the remainder.
const CHECK: usize = 32_749;
const REMAINDER: usize = 12_345;
const CHECK_PLACES: usize = 1 << 15;
/// The largest board needs 134 digits, and a mode with a high code needs two more.
const MOST_DIGITS: usize = 137;
const LONGEST_TEXT: usize = 1000;
const MODE_PLACES: usize = 32;
/// A mode's code below this is written as one digit. Any other is written as this digit, followed
/// by the rest of the code in [`FURTHER_MODE_PLACES`].
const FURTHER_MODE: usize = MODE_PLACES - 1;
const FURTHER_MODE_PLACES: usize = 1024;
/// Every mode's code is below this number.
#[cfg(test)]
pub const MODE_CODES: usize = FURTHER_MODE + FURTHER_MODE_PLACES;
const LEVEL_PLACES: usize = 256;
/// In a mode with a generator, the last level numbers stand for new puzzles of each grade.
const FIRST_GRADE: usize = LEVEL_PLACES - Grade::ALL.len();
const STARTS: usize = 4;
const SEED: usize = 0;
const LEVEL: usize = 1;
const BOARD: usize = 2;
const DAILY: usize = 3;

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

/// Writes a setup's code. It omits what cannot affect play: an unused seed, and pieces' letters.
pub fn encode(setup: &Setup) -> Result<String, SetupError> {
    setup.check()?;
    let (start, particulars) = particulars(setup)?;
    let unchecked = with_mode(particulars.then(start, STARTS), setup.mode.code.into());
    let remainder = unchecked.clone().then(0, CHECK_PLACES).take(CHECK);
    let mut number = unchecked.then((CHECK + REMAINDER - remainder) % CHECK, CHECK_PLACES);
    let mut digits = Vec::new();
    while !number.is_zero() {
        digits.insert(0, char::from(DIGITS.as_bytes()[number.take(DIGITS.len())]));
    }
    Ok(digits.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// Reads a code, ignoring case, width, spaces and punctuation. O reads as 0, and I and L as 1.
pub fn decode(text: &str, games: &[GameId]) -> Result<Setup, CodeError> {
    if text.len() > LONGEST_TEXT {
        return Err(CodeError::TooLong);
    }
    let mut digits = Vec::new();
    for typed in notation::plain(text).chars().filter(|&c| c.is_alphanumeric() && c != 'ー') {
        let digit = DIGITS.find(match typed.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        });
        digits.push((digit.ok_or(CodeError::Character(typed))?, DIGITS.len()));
    }
    let mut number = match digits.len() {
        0 => return Err(CodeError::Empty),
        1..=MOST_DIGITS => Number::of_digits(digits.into_iter().rev()),
        _ => return Err(CodeError::TooLong),
    };
    if number.clone().take(CHECK) != REMAINDER {
        return Err(CodeError::Mistyped);
    }
    number.take(CHECK_PLACES);
    unpack(number, games).filter(|setup| encode(setup).is_ok()).ok_or(CodeError::Unknown)
}

/// Returns the kind of start, and the number that tells this start from others of its kind.
fn particulars(setup: &Setup) -> Result<(usize, Number), SetupError> {
    if let (Some(board), Some(codec)) = (&setup.board, &setup.mode.boards) {
        setup.game.try_start(setup)?;
        return Ok((BOARD, (codec.pack)(board)?));
    }
    let (level, seed) = match setup.telling_seed() {
        Some(seed) => (setup.level, seed),
        None => (setup.table().level, 0),
    };
    Ok(match level {
        Some(Level::Daily(date)) => (DAILY, u64::from(date.days()).into()),
        Some(Level::Listed(LevelId(number))) => {
            (LEVEL, Number::from(seed).then(number.into(), LEVEL_PLACES))
        }
        Some(Level::Generated(grade)) => {
            (LEVEL, Number::from(seed).then(FIRST_GRADE + grade.index(), LEVEL_PLACES))
        }
        None => (SEED, seed.into()),
    })
}

fn with_mode(number: Number, code: usize) -> Number {
    match code.checked_sub(FURTHER_MODE) {
        Some(rest) => number.then(rest, FURTHER_MODE_PLACES).then(FURTHER_MODE, MODE_PLACES),
        None => number.then(code, MODE_PLACES),
    }
}

fn take_mode(number: &mut Number) -> usize {
    match number.take(MODE_PLACES) {
        FURTHER_MODE => FURTHER_MODE + number.take(FURTHER_MODE_PLACES),
        code => code,
    }
}

fn unpack(mut number: Number, games: &[GameId]) -> Option<Setup> {
    let code = take_mode(&mut number);
    let mut modes = games.iter().flat_map(|&game| game.modes().map(move |mode| (game, mode)));
    let (game, mode) = modes.find(|(_, mode)| usize::from(mode.code) == code)?;
    let dealt = |seed| Setup { mode, ..Setup::new(game, seed) };
    match number.take(STARTS) {
        DAILY => {
            let date = Date::from_days(number.to_u64()?.try_into().ok()?)?;
            Some(Setup::daily_in(game, mode, date))
        }
        LEVEL => {
            let place = number.take(LEVEL_PLACES);
            if mode.has_generator && place >= FIRST_GRADE {
                return Setup::generated(game, Grade::ALL[place - FIRST_GRADE], number.to_u64()?);
            }
            let level = LevelId(place as u8);
            let takes_seed = mode.levels.as_ref()?.are_dealt;
            let seed = number.to_u64().filter(|&seed| takes_seed || seed == 0)?;
            Some(dealt(seed).on_level(level))
        }
        BOARD => Some(dealt(0).on_board((mode.boards.as_ref()?.unpack)(number)?)),
        _ => number.to_u64().map(dealt),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_code_comes_back_and_leaves_the_rest_of_the_number_whole() {
        for (code, rest) in (0..MODE_CODES).flat_map(|code| [(code, 0), (code, u64::MAX)]) {
            let mut number = with_mode(rest.into(), code);
            assert_eq!((take_mode(&mut number), number.to_u64()), (code, Some(rest)));
        }
    }
}
