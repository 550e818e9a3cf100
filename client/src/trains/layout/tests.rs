use dominoes_engine::trains::Style;

use super::tree::SOCKETS_APART;
use super::*;
use crate::trains::testing::last_tableau;

/// The room for tiles on a small phone, a phone, a phone on its side and a laptop, in pixels.
const SMALL: (f32, f32) = (304.0, 290.0);
const PHONE: (f32, f32) = (374.0, 520.0);
const SIDEWAYS: (f32, f32) = (660.0, 280.0);
const LAPTOP: (f32, f32) = (1232.0, 540.0);

fn assert_apart(poses: &[Pose], context: &str) {
    for (index, pose) in poses.iter().enumerate() {
        let other = poses[..index].iter().find(|other| other.overlaps(*pose));
        assert_eq!(other, None, "{context}: {pose:?}");
    }
}

/// Whether two tiles touch, or all but do.
fn touch(one: Pose, other: Pose) -> bool {
    let corners = |pose: Pose| {
        let (long, short) = (pose.axis(), pose.axis().across() * 0.5);
        [long + short, long - short].map(|by| [pose.centre + by, pose.centre - by])
    };
    let is_near = |pose: Pose, to: Pose| {
        let mut corners = corners(pose).into_iter().flatten();
        corners.any(|corner| to.distance_to(corner) < 0.1)
    };
    is_near(one, other) || is_near(other, one)
}

#[test]
fn tiles_overlap_only_if_they_share_some_felt() {
    let right = Point::new(1.0, 0.0);
    let first = Pose::at(Point::default(), right, false);
    assert!(first.overlaps(Pose::at(right * 1.9, right, true)));
    assert!(first.overlaps(Pose::at(Point::new(1.0, 0.4), right.across(), false)));
    for bend in [0.0, 0.4, -0.9, 1.4] {
        for (from, is_double) in [(false, false), (false, true), (true, false)] {
            let first = Pose::at(Point::default(), right, from);
            let next = first.next(right.turned(bend), is_double);
            assert!(!first.overlaps(next) && touch(first, next), "{next:?}");
        }
    }
}

#[test]
fn a_double_lies_across_its_train() {
    let heading = Point::towards(0.7);
    let double = Pose::at(Point::default(), heading, true);
    assert!(double.axis().dot(heading).abs() < 1e-6);
    assert_apart(&[&[double][..], &double.toes()].concat(), "a foot");
}

#[test]
fn rows_fit_the_felt_and_are_touch_targets_with_room_for_a_double() {
    for size in [SMALL, PHONE, SIDEWAYS] {
        for seats in 2..=8 {
            let layout = Rows::new(size, seats);
            let lines = (seats - 1).div_ceil(layout.columns) + 2 / layout.near_columns;
            let height = lines as f32 * (layout.height + rows::GAP) - rows::GAP;
            let used = height + layout.station.unwrap_or(0.0);
            assert!(used <= size.1 && layout.height >= 44.0, "{layout:?}");
            assert!(size.0 / layout.columns as f32 >= rows::LEAST_WIDTH);
            assert!((LEAST_TILE..=layout.height / 2.0).contains(&layout.tile));
        }
    }
}

#[test]
fn trains_lie_side_by_side_only_where_their_rows_would_be_too_low() {
    let columns = |size, seats| {
        let layout = Rows::new(size, seats);
        (layout.columns, layout.near_columns)
    };
    assert_eq!(columns(PHONE, 8), (1, 1));
    assert_eq!(columns(SMALL, 5), (1, 1));
    assert_eq!(columns(SMALL, 8), (2, 1));
    assert_eq!(Rows::new((304.0, 60.0), 8).height, 44.0);
}

#[test]
fn a_phone_shows_the_station_at_any_table() {
    assert!((2..=8).all(|seats| Rows::new(PHONE, seats).station.is_some()));
}

#[test]
fn only_a_wide_felt_has_the_star() {
    for trains in 3..=9 {
        assert!(Star::new(LAPTOP, trains).is_some());
        assert!(Star::new(PHONE, trains).is_none() && Star::new(SIDEWAYS, trains).is_none());
    }
}

/// Every train has a double at each place in turn, and is longer than its track.
#[test]
fn no_tile_of_a_star_lies_on_another_or_off_the_felt() {
    let sizes = [LAPTOP, (1318.0, 400.0), (960.0, 560.0), (1870.0, 790.0)];
    for (size, trains) in sizes
        .into_iter()
        .flat_map(|size| (3..=9).map(move |n| (size, n)))
    {
        let star = Star::new(size, trains).unwrap();
        assert_eq!(star.spokes.len(), trains);
        for (length, phase) in [1, 4, 9, 14, 19, 30]
            .into_iter()
            .flat_map(|length| (0..4).map(move |at| (length, at)))
        {
            let doubles = Vec::from_iter((0..length).map(|at| at > 0 && at % 4 == phase));
            let context = format!("{size:?}, {trains} trains, {doubles:?}");
            let mut all = Vec::new();
            for spoke in &star.spokes {
                let train = spoke.place(&doubles);
                let hidden = train.hidden.map_or(0, |(count, _)| count);
                assert_eq!(hidden + train.poses.len(), length);
                assert!(train.poses.len() >= length.min(3), "{context}");
                let mut joints = train.poses.windows(2);
                assert!(joints.all(|pair| touch(pair[0], pair[1])), "{context}");
                let is_askew =
                    |pair: &[Pose]| pair[1].is_double && pair[1].heading != pair[0].heading;
                assert!(!train.poses.windows(2).any(is_askew), "{context}");
                for (at, radius) in [(train.socket, 0.45), (train.marker, 0.8)] {
                    let is_clear = |pose: &Pose| pose.distance_to(at) >= radius;
                    assert!(train.poses.iter().all(is_clear), "{context}");
                }
                all.extend(train.poses);
            }
            assert_apart(&all, &context);
            let reach = |side: Point| {
                let ends = all
                    .iter()
                    .map(|pose| pose.centre.dot(side).abs() + pose.reach(side));
                ends.fold(0.0, f32::max)
            };
            let seats = star.spokes[0].seat.x.abs() - 40.0 / star.tile;
            assert!(reach(Point::new(1.0, 0.0)) <= seats, "{context}");
            assert!(
                reach(Point::new(0.0, 1.0)) * star.tile <= size.1 / 2.0,
                "{context}"
            );
        }
    }
}

#[test]
fn a_tile_of_a_star_stays_where_it_was_laid_until_its_train_outgrows_the_track() {
    let star = Star::new(LAPTOP, 5).unwrap();
    let doubles = Vec::from_iter((0..30).map(|at| at % 5 == 2));
    let trains = Vec::from_iter((0..=30).map(|length| star.spokes[0].place(&doubles[..length])));
    let mut scrolls = 0;
    for pair in trains.windows(2) {
        if pair[0].hidden == pair[1].hidden {
            assert!(pair[1].poses.starts_with(&pair[0].poses));
        } else {
            scrolls += 1;
        }
    }
    assert!((1..=8).contains(&scrolls), "{scrolls}");
}

#[test]
fn the_near_seats_train_and_the_mexican_are_nearest_the_rack() {
    for trains in 4..=9 {
        let spokes = Star::new(LAPTOP, trains).unwrap().spokes;
        for near in [spokes[0].seat, spokes[trains - 1].seat] {
            let mut side = spokes.iter().filter(|spoke| spoke.seat.x == near.x);
            assert!(side.all(|spoke| spoke.seat.y <= near.y) && near.y > 0.0);
        }
    }
}

fn tree_on(size: (f32, f32), arms: usize, branches: &[Branch]) -> Option<Tree> {
    Tree::new(arms, branches, (size.0 / LEAST_TILE, size.1 / LEAST_TILE))
}

#[test]
fn a_laptop_has_room_for_most_whole_trees_and_no_tile_of_one_moves_or_overlaps() {
    let mut fitted = 0;
    for seed in 0..40 {
        let (arms, seats) = (["4", "6"][seed % 2], 2 + seed % 7);
        let tableau = last_tableau(Style::ChickenFoot, seats, &[("arms", arms)], seed as u8);
        let (arms, branches) = (arms.parse().unwrap(), Branch::all_of(&tableau));
        let size = (LAPTOP.0, 490.0);
        let Some(tree) = tree_on(size, arms, &branches) else {
            continue;
        };
        assert_apart(&tree.poses, &format!("seed {seed}"));
        for (branch, &pose) in branches.iter().zip(&tree.poses[1..]) {
            assert_eq!(pose.is_double, branch.is_double);
            assert!(branch.on == 0 || touch(tree.poses[branch.on], pose));
        }
        let half = tree_on(size, arms, &branches[..branches.len() / 2]).unwrap();
        assert!(tree.poses.starts_with(&half.poses));
        for one in &tree.openings {
            let mut others = tree.openings.iter().filter(|other| other.on != one.on);
            let distance = |other: &Opening| (other.socket() - one.socket()).length();
            assert!(others.all(|other| distance(other) >= SOCKETS_APART));
        }
        let Some(camera) = tree.camera(size, LEAST_TILE) else {
            continue;
        };
        for at in tree.openings.iter().map(|one| camera.pixels(one.socket())) {
            assert!(at.x.abs() + 21.0 <= size.0 / 2.0 && at.y.abs() + 21.0 <= size.1 / 2.0);
        }
        fitted += 1;
    }
    assert!(fitted >= 30, "{fitted}");
}

#[test]
fn the_sign_of_the_engine_covers_neither_it_nor_its_sockets() {
    for (arms, size) in [(4, PHONE), (6, PHONE), (4, (298.0, 200.0))] {
        let tree = tree_on(size, arms, &[]).unwrap();
        let camera = tree.camera(size, LEAST_TILE).unwrap();
        let sign = camera.pixels(tree.sign_for(0, camera, size));
        let sockets = tree.openings.iter().map(|opening| opening.socket());
        for at in sockets.chain([Point::default()]) {
            let apart = camera.pixels(at) - sign;
            assert!(apart.x.abs() > 90.0 || apart.y.abs() > 35.0, "{apart:?}");
        }
        assert!(sign.length() < 4.0 * camera.tile);
    }
}

#[test]
fn every_tile_is_on_one_arm_and_a_phone_has_room_for_the_cards() {
    for seed in 0..20 {
        let tableau = last_tableau(Style::ChickenFoot, 2 + seed % 7, &[], seed as u8);
        let arms = arms_of(&tableau);
        assert_eq!((arms.len(), arms.concat().len()), (4, tableau.tiles.len()));
        let ends_on = |arm: &Vec<_>| tips_of(&tableau, arm).len().max(1);
        let cells = Vec::from_iter(arms.iter().map(ends_on));
        let cards = Cards::new((PHONE.0, 400.0), [&cells[..2], &cells[2..]]);
        assert!(cards.columns.is_some(), "{cells:?}");
    }
}

#[test]
fn cards_lie_round_the_engine_and_run_together_only_where_that_saves_scrolling() {
    let cards = |room, far: &[usize], near: &[usize]| {
        let Cards { tile, columns } = Cards::new((304.0, room), [far, near]);
        (tile, columns)
    };
    assert_eq!(
        cards(300.0, &[3, 1], &[1, 1]),
        (40.0, Some(vec![3, 1, 1, 1]))
    );
    assert_eq!(
        cards(220.0, &[1, 7], &[3, 1]),
        (22.0, Some(vec![1, 4, 3, 1]))
    );
    assert_eq!(cards(220.0, &[1, 7], &[1, 7]), (22.0, None));
}
