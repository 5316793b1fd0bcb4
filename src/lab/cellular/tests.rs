use rand::Rng;

use super::*;
use crate::lab::fixtures::{EASTER_MONSTER, EASY, MEDIUM, puzzle, solution};
use crate::model::Cell;
use crate::work::finish;

fn after(text: &str, script: &str) -> Generation {
    finish(async |work| run(&puzzle(text), &script.parse().unwrap(), usize::MAX, 1, work).await).unwrap()
}

#[test]
fn each_move_wraps_and_phrases_follow_from_left_to_right() {
    let grid = "1234341221434321";
    for (argument, expected) in [
        ("left", "4123234132141432"),
        ("right", "2341412314323214"),
        ("up", "4321123434122143"),
        ("down", "3412214343211234"),
        ("cw", "2341412314323214"),
        ("ccw", "4123234132141432"),
        ("cw ccw self", grid),
    ] {
        assert_eq!(after(grid, &format!("{argument} copy")).grid, expected, "{argument}");
    }
    // From r1c1: left is r1c9, up is r9c9, and the cell before it in its box is r9c8.
    let full = solution(&puzzle(EASY));
    assert_eq!(after(&full, "left up ccw copy").grid[..1], full[79..80]);
    assert_eq!(after(&full, "cw copy").grid[2..3], full[9..10]);
}

#[test]
fn the_sixteen_operators_do_what_their_names_say() {
    let (a, b) = (0b0011_u32, 0b0101_u32);
    let mut pair = puzzle(&".".repeat(16));
    pair.clues = (0..16).map(|cell| Digits(if cell == 0 { a } else { b })).collect();
    let expected = [
        ("zero", 0),
        ("and", a & b),
        ("and-not", a & !b),
        ("keep", a),
        ("not-and", !a & b),
        ("copy", b),
        ("xor", a ^ b),
        ("or", a | b),
        ("nor", !(a | b)),
        ("xnor", !(a ^ b)),
        ("not", !b),
        ("or-not", a | !b),
        ("flip", !a),
        ("not-or", !a | b),
        ("nand", !(a & b)),
        ("one", !0),
    ];
    for (name, bits) in expected {
        let script = format!("right {name}").parse().unwrap();
        let state = Machine::new(std::slice::from_ref(&pair)).unwrap().run(&script, 1, &Work::unmetered());
        assert_eq!(u32::from(state[0]), bits & 0b1111, "{name}");
    }
}

#[test]
fn earlier_states_can_be_read() {
    let grid = "1234341221434321";
    assert_eq!(after(grid, "self zero").grid, "?".repeat(16));
    assert_eq!(after(grid, "self zero\nearlier copy").grid, grid);
    assert_eq!(after(grid, "self zero\nself one\nearlier earlier copy").grid, grid);
    assert_eq!(after(grid, "self zero\nself one\nself keep\nstart copy # back again").grid, grid);
}

#[test]
fn the_empty_script_guesses_and_naked_singles_solve_an_easy_puzzle() {
    assert!((after(EASY, "").score.unwrap() - (30.0 + 51.0 / 9.0) / 81.0).abs() < 1e-12);
    let singles = after(EASY, &Script::naked_singles(9).to_string());
    assert_eq!((singles.grid, singles.score), (solution(&puzzle(EASY)), Some(1.0)));
    assert_eq!(after(&".".repeat(16), "left and").score, None);
}

#[test]
fn no_bitwise_script_tells_the_twins_apart() {
    let fives = |text: &str| solution(&puzzle(text)).match_indices('5').map(|(at, _)| Cell::at(at)).collect::<Vec<_>>();
    assert_ne!(fives(TWINS[0]), fives(TWINS[1]));
    let machine = Machine::new(&TWINS.map(puzzle)).unwrap();
    let mut random = Pcg32::seed_from_u64(5);
    for _ in 0..200 {
        let mut line = || script::Line {
            moves: (0..2).map(|_| script::Move::ALL[random.random_range(0..6)]).collect(),
            when: script::When::Earlier(random.random_range(0..3)),
            operator: script::Operator::Bitwise(random.random_range(0..16)),
        };
        let state = machine.run(&Script::new((0..6).map(|_| line()).collect(), 2), usize::MAX, &Work::unmetered());
        assert!(state.chunks(2).all(|twins| (twins[0] ^ twins[1]) & 1 << 4 == 0));
    }
    for twin in TWINS {
        assert_eq!(after(twin, &Script::naked_singles(9).to_string()).score, Some(1.0));
    }
}

#[test]
fn a_faulty_script_is_refused_with_its_line() {
    let long = "left ".repeat(70) + "and";
    let deep = "earlier ".repeat(9) + "and";
    for (fault, says) in [
        ("sideways and", "\"sideways\" is not an argument"),
        ("left plus", "\"plus\" is not an operator"),
        ("and", "needs an argument"),
        ("repeat 0", "repeat 5"),
        ("repeat 99999", "10000"),
        (&long, "64 words"),
        (&deep, "8 states"),
    ] {
        let error = format!("# a comment\nleft or\n{fault}").parse::<Script>().unwrap_err();
        assert!(error.line() == Some(3) && error.to_string().contains(says), "{error}");
    }
    assert_eq!("left or\nrepeat 2\nup or".parse::<Script>().unwrap_err().line(), Some(3));
}

#[test]
fn evolution_with_strike_beats_the_empty_script_on_an_unseen_puzzle() {
    let breeding = Breeding { generations: 60, population: 60, strike: true, seed: 1 };
    let (training, unseen) = ([EASY, EASTER_MONSTER].map(puzzle), [puzzle(MEDIUM)]);
    let found = finish(async |work| evolve(&training, &unseen, breeding, &|_| (), work).await).unwrap();
    let last = *found.unseen.last().unwrap();
    assert!(last > found.empty + 0.03, "{found:?}");
    assert_eq!(after(MEDIUM, &found.script).score, Some(last));
}
