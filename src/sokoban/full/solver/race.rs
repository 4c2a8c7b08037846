//! Lets several searches take turns, inside one limit on memory. Most hard levels fall not to
//! one search but to two, which come to the same position from opposite ends.

use super::deadlock::Groups;
use super::fess::{Fess, Hotspots, STYLES, Style};
use super::meter::Meter;
use super::motion::{Motion, Shift};
use super::novelty::{NoveltySearch, TASTES, Taste};
use super::optimal::Optimal;
use super::search::{Progress, Search};
use super::search_direction::SearchDirections;

/// What the searches may hold between them. The rest of the 256 MB covers the level's tables,
/// one turn's growth, and the gaps in the heap.
const MOST_BYTES: usize = 150 << 20;
const WORK_PER_TURN: u64 = 20_000;
/// A search that ends makes way for a new style, this many times in all.
const MOST_STYLES: usize = 10 * STYLES.len();
/// Each part of a style's share, or of a taste's, is worth this many of A*'s.
const STYLE_PARTS: u64 = 4;
const TASTE_PARTS: u64 = 13;
const MOST_TASTES: usize = 5 * TASTES.len();
/// When only provers are left, the one with the higher bound gets this much more work.
const LEADER_ADVANTAGE: u64 = 4;

pub enum Finding {
    /// Nothing yet.
    Pending,
    Solution(Vec<Shift>),
    Unsolvable,
    /// Every search has given up.
    Stalled,
}

/// How the work is divided.
#[derive(Clone, Copy)]
pub struct Shares {
    /// The parts that each A* gets.
    pub prover: u64,
    /// Whether the boxes start near their goals, where pulls do best and novelty search joins in.
    pub is_near_goals: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Prover,
    Fess,
    Novelty,
}

struct MeetingPlace {
    entrant: usize,
    position: u32,
}

struct Entrant<'a> {
    search: Box<dyn Search + 'a>,
    kind: Kind,
    motion: Motion,
    share: u64,
    /// The work it has done, over its share. The lowest goes next.
    clock: u64,
    bytes: usize,
}

pub struct Race<'a> {
    directions: &'a SearchDirections<'a>,
    groups: Option<&'a Groups>,
    /// For pushes and for pulls. None once only a proof is wanted.
    hotspots: Option<&'a [Hotspots; 2]>,
    entrants: Vec<Entrant<'a>>,
    shares: Shares,
    styles_entered: usize,
    tastes_entered: usize,
    /// No solution has fewer pushes than this.
    pub fewest_pushes: usize,
}

impl<'a> Race<'a> {
    /// Enters A* in both directions, and with `hotspots` the other searches too.
    pub fn new(
        directions: &'a SearchDirections<'a>,
        groups: Option<&'a Groups>,
        hotspots: Option<&'a [Hotspots; 2]>,
        shares: Shares,
    ) -> Self {
        let mut race = Self {
            directions,
            groups,
            hotspots,
            entrants: Vec::new(),
            shares,
            styles_entered: 0,
            tastes_entered: 0,
            fewest_pushes: 0,
        };
        for motion in [Motion::Push, Motion::Pull] {
            let search = Box::new(Optimal::new(directions.of(motion), groups));
            race.enter(search, Kind::Prover, motion, shares.prover);
        }
        STYLES.iter().for_each(|_| race.enter_style());
        TASTES.iter().for_each(|_| race.enter_taste());
        race
    }

    pub fn keep_only_provers(&mut self) {
        self.hotspots = None;
        self.entrants.retain(|entrant| entrant.kind == Kind::Prover);
    }

    /// Gives one search a turn. None if time runs out.
    pub fn turn(&mut self, meter: &mut Meter) -> Option<Finding> {
        let Some(index) = (0..self.entrants.len()).min_by_key(|&index| self.entrants[index].clock)
        else {
            return Some(Finding::Stalled);
        };
        let entrant = &mut self.entrants[index];
        let (started, first_new) = (meter.work(), entrant.search.positions().len());
        let mut progress = Progress::Searching;
        while matches!(progress, Progress::Searching) && meter.work() < started + WORK_PER_TURN {
            progress = entrant.search.step(meter)?;
        }
        let bound = entrant.search.fewest_pushes();
        self.fewest_pushes = self.fewest_pushes.max(bound);
        let is_leading = self.hotspots.is_none() && bound == self.fewest_pushes;
        let share = entrant.share * if is_leading { LEADER_ADVANTAGE } else { 1 };
        entrant.clock += (meter.work() - started) / share;
        entrant.bytes = entrant.search.bytes();
        if matches!(progress, Progress::Searching | Progress::GaveUp)
            && self.hotspots.is_some()
            && let Some(meeting) = self.find_meeting(index, first_new)
        {
            // Both searches go on, since either may be the one that proves the best.
            return self.join(meeting, meter).map(Finding::Solution);
        }
        match progress {
            Progress::Solved(pushes) => {
                self.replace(index);
                return Some(Finding::Solution(pushes));
            }
            Progress::Unsolvable => return Some(Finding::Unsolvable),
            Progress::GaveUp => self.replace(index),
            Progress::Searching => self.make_room(),
        }
        Some(Finding::Pending)
    }

    /// Whether a search's latest positions include one that a search from the other end has seen.
    fn find_meeting(&self, index: usize, first_new: u32) -> Option<[MeetingPlace; 2]> {
        let Entrant { search, motion, .. } = &self.entrants[index];
        let ours = search.positions();
        let mut others = self
            .entrants
            .iter()
            .enumerate()
            .filter(|(_, other)| other.motion != *motion);
        others.find_map(|(other_index, other)| {
            let theirs = other.search.positions();
            let (number, other_number) = (first_new..ours.len())
                .find_map(|number| Some((number, theirs.find_from(ours, number)?)))?;
            let place = |entrant, position| MeetingPlace { entrant, position };
            Some([place(index, number), place(other_index, other_number)])
        })
    }

    /// The pushes from the start to the meeting, and then those from there to the win.
    fn join(&mut self, mut meeting: [MeetingPlace; 2], meter: &mut Meter) -> Option<Vec<Shift>> {
        meeting.sort_by_key(|place| self.entrants[place.entrant].motion == Motion::Pull);
        let mut pushes = Vec::new();
        for MeetingPlace { entrant, position } in meeting {
            pushes.extend(self.entrants[entrant].search.pushes_at(position, meter)?);
        }
        Some(pushes)
    }

    fn make_room(&mut self) {
        let bytes_of = |&index: &usize| self.entrants[index].bytes;
        let indices = 0..self.entrants.len();
        let total: usize = self.entrants.iter().map(|entrant| entrant.bytes).sum();
        if total > MOST_BYTES
            && let Some(largest) = indices.max_by_key(bytes_of)
        {
            self.replace(largest);
        }
    }

    fn replace(&mut self, index: usize) {
        match self.entrants.remove(index).kind {
            Kind::Novelty => self.enter_taste(),
            Kind::Prover | Kind::Fess => self.enter_style(),
        }
    }

    fn enter_taste(&mut self) {
        if self.hotspots.is_some() && self.shares.is_near_goals && self.tastes_entered < MOST_TASTES
        {
            let taste = Taste::numbered(self.tastes_entered);
            let search = NoveltySearch::new(self.directions.of(taste.motion), self.groups, taste);
            self.tastes_entered += 1;
            let share = TASTE_PARTS * taste.share;
            self.enter(Box::new(search), Kind::Novelty, taste.motion, share);
        }
    }

    fn enter_style(&mut self) {
        if let Some(hotspots) = self.hotspots
            && self.styles_entered < MOST_STYLES
        {
            let style = Style::numbered(self.styles_entered);
            let search = Fess::new(
                self.directions,
                self.groups,
                &hotspots[style.motion as usize],
                style,
            );
            self.styles_entered += 1;
            let share = if self.shares.is_near_goals {
                style.share_near_goals
            } else {
                style.share_far_from_goals
            };
            self.enter(
                Box::new(search),
                Kind::Fess,
                style.motion,
                STYLE_PARTS * share,
            );
        }
    }

    fn enter(&mut self, search: Box<dyn Search + 'a>, kind: Kind, motion: Motion, share: u64) {
        let clock = self
            .entrants
            .iter()
            .map(|entrant| entrant.clock)
            .min()
            .unwrap_or(0);
        self.entrants.push(Entrant {
            search,
            kind,
            motion,
            share,
            clock,
            bytes: 0,
        });
    }
}
