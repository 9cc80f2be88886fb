use super::{every_mode, setup};
use crate::{
    games::GAMES,
    rules::{
        Random, Setup,
        share::{self, CodeError, encode},
    },
};

const LAST_MODE_OF_VERSION_1: u16 = 12;

fn decode(text: &str) -> Result<Setup, CodeError> {
    share::decode(text, &GAMES.ids())
}

fn setups() -> Vec<Setup> {
    let mut setups = vec![
        setup(["klotski", "original", "the-winding-pass"], 0),
        setup(["klotski", "campaign", "campaign-120"], 0),
        setup(["eight", "practice", "31"], u64::MAX),
        setup(["eight", "fifteen", "free"], 7),
        setup(["klotski", "original", ""], 0).on_board("ABBC/ABBC/DEEF/DGHF/I..J"),
        setup(["eight", "practice", ""], 0).on_board("8 6 7/2 5 4/3 0 1"),
        setup(["eight", "fifteen", ""], 0).on_board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"),
    ];
    for game in GAMES.ids() {
        setups.push(Setup::daily(game, "2027-01-01".parse().unwrap()));
        for setup in every_mode(game, 0).filter(|it| it.telling_seed().is_some()) {
            setups.extend([0, 42, u64::MAX].map(|seed| Setup { seed, ..setup.clone() }));
        }
    }
    setups
}

#[test]
fn codes_are_short_and_come_back_however_they_are_typed() {
    for setup in setups() {
        let code = encode(&setup).unwrap();
        let longest = if setup.mode.code <= 30 { 19 } else { 21 };
        assert!(code.replace('-', "").len() <= longest, "{code}");
        let loose = code.to_lowercase().replace('0', "O").replace('1', "l").replace('-', " ");
        let wide: String = code.chars().filter_map(|c| char::from_u32(c as u32 + 0xFEE0)).collect();
        for typed in [format!(" \"{loose}\"\r\n"), wide.replace('－', "ー"), code] {
            assert_eq!(decode(&typed).as_ref(), Ok(&setup), "{typed}");
        }
    }
}

#[test]
fn any_wrong_character_or_swapped_pair_is_caught() {
    for setup in setups() {
        let code = encode(&setup).unwrap().replace('-', "").into_bytes();
        for at in 0..code.len() {
            let mut swapped = code.clone();
            swapped.swap(at, at.saturating_sub(1));
            let wrong = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .map(|other| [&code[..at], &[other], &code[at + 1..]].concat());
            for typo in wrong.into_iter().chain([swapped]).filter(|typo| *typo != code) {
                assert_eq!(decode(str::from_utf8(&typo).unwrap()), Err(CodeError::Mistyped));
            }
        }
    }
}

#[test]
fn nonsense_is_refused_even_with_the_right_check() {
    assert_eq!(decode(" - "), Err(CodeError::Empty));
    assert_eq!(decode("12U4"), Err(CodeError::Character('U')));
    assert_eq!(decode(&"Z".repeat(138)), Err(CodeError::TooLong));
    let (mut random, mut unknown) = (Random::new(1), 0);
    for _ in 0..3000 {
        let number = u128::from(random.below(u32::MAX)).pow(1 + random.below(3)) * 32_749 + 12_345;
        let digit =
            |place: u32| b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[(number >> (5 * place)) as usize % 32];
        match decode(&(0..25).rev().map(digit).map(char::from).collect::<String>()) {
            // Where nothing is dealt, a code may drop the seed and name the default level.
            Ok(setup) if setup.telling_seed().is_none() => {
                assert_eq!(decode(&encode(&setup).unwrap()).unwrap().table(), setup.table())
            }
            Ok(setup) => assert_eq!(decode(&encode(&setup).unwrap()), Ok(setup)),
            Err(error) => unknown += usize::from(error == CodeError::Unknown),
        }
    }
    assert!(unknown > 1500);
}

#[test]
fn version_1_codes_keep_their_meaning() {
    let codes = include_str!("../../../tests/fixtures/v1/codes.txt");
    let had_then = |setup: &Setup| setup.mode.code <= LAST_MODE_OF_VERSION_1;
    let found: Vec<_> =
        setups().into_iter().filter(had_then).map(|it| encode(&it).unwrap()).collect();
    assert_eq!(found, Vec::from_iter(codes.lines()));
}

/// Each line holds a code that the released program printed, and the run that it was playing.
#[test]
fn released_codes_of_every_mode_keep_their_meaning() {
    for line in include_str!("../../../tests/fixtures/v3/codes.txt").lines() {
        let [code, game, mode, seed] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        let (played, decoded) =
            (setup([game, mode, ""], seed.parse().unwrap()), decode(code).unwrap());
        assert_eq!(
            (decoded.table(), decoded.telling_seed()),
            (played.table(), played.telling_seed()),
            "{line}"
        );
        assert_eq!(encode(&decoded).unwrap(), code);
    }
}
