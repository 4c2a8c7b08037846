//! Lets several searches take turns, inside one limit on memory. Most hard levels fall not to
//! one search but to two, which come to the same position from opposite ends.

use super::deadlock::Groups;
use super::fess::{Fess, Hotspots, STYLES, Style};
use super::meter::Meter;
use super::motion::{Motion, Shift};
use super::novelty::{NOVELTY_CONFIGS, NoveltyConfig, NoveltySearch};
use super::optimal::Optimal;
use super::search::{Progress, Search};
use super::search_direction::SearchDirections;

/// What the searches may hold between them. The rest of the 256 MB covers the level's tables,
/// one turn's growth, and the gaps in the heap.
const MOST_BYTES: usize = 150 << 20;
const WORK_PER_TURN: u64 = 20_000;
/// A search that ends makes way for a new style, this many times in all.
const MOST_STYLES: usize = 10 * STYLES.len();
/// Each part of a style's share, or of a novelty search's, is worth this many of A*'s.
const STYLE_PARTS: u64 = 4;
const NOVELTY_PARTS: u64 = 13;
const MOST_NOVELTY_SEARCHES: usize = 5 * NOVELTY_CONFIGS.len();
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
    member: usize,
    position: u32,
}

/// One search of the portfolio.
struct Member<'a> {
    search: Box<dyn Search + 'a>,
    kind: Kind,
    motion: Motion,
    share: u64,
    /// The work it has done, over its share. The lowest goes next.
    clock: u64,
    bytes: usize,
}

/// The searches that are running, each with its share of the work.
pub struct Portfolio<'a> {
    directions: &'a SearchDirections<'a>,
    groups: Option<&'a Groups>,
    /// For pushes and for pulls. None once only a proof is wanted.
    hotspots: Option<&'a [Hotspots; 2]>,
    members: Vec<Member<'a>>,
    shares: Shares,
    styles_started: usize,
    novelty_searches_started: usize,
    /// No solution has fewer pushes than this.
    pub fewest_pushes: usize,
}

impl<'a> Portfolio<'a> {
    /// Starts A* in both directions, and with `hotspots` the other searches too.
    pub fn new(
        directions: &'a SearchDirections<'a>,
        groups: Option<&'a Groups>,
        hotspots: Option<&'a [Hotspots; 2]>,
        shares: Shares,
    ) -> Self {
        let mut portfolio = Self {
            directions,
            groups,
            hotspots,
            members: Vec::new(),
            shares,
            styles_started: 0,
            novelty_searches_started: 0,
            fewest_pushes: 0,
        };
        for motion in [Motion::Push, Motion::Pull] {
            let search = Box::new(Optimal::new(directions.of(motion), groups));
            portfolio.start(search, Kind::Prover, motion, shares.prover);
        }
        STYLES.iter().for_each(|_| portfolio.start_style());
        NOVELTY_CONFIGS
            .iter()
            .for_each(|_| portfolio.start_novelty_search());
        portfolio
    }

    pub fn keep_only_provers(&mut self) {
        self.hotspots = None;
        self.members.retain(|member| member.kind == Kind::Prover);
    }

    /// Gives one search a turn. None if time runs out.
    pub fn turn(&mut self, meter: &mut Meter) -> Option<Finding> {
        let Some(index) = (0..self.members.len()).min_by_key(|&index| self.members[index].clock)
        else {
            return Some(Finding::Stalled);
        };
        let member = &mut self.members[index];
        let (started, first_new) = (meter.work(), member.search.positions().len());
        let mut progress = Progress::Searching;
        while matches!(progress, Progress::Searching) && meter.work() < started + WORK_PER_TURN {
            progress = member.search.step(meter)?;
        }
        let bound = member.search.fewest_pushes();
        self.fewest_pushes = self.fewest_pushes.max(bound);
        let is_leading = self.hotspots.is_none() && bound == self.fewest_pushes;
        let share = member.share * if is_leading { LEADER_ADVANTAGE } else { 1 };
        member.clock += (meter.work() - started) / share;
        member.bytes = member.search.bytes();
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
        let Member { search, motion, .. } = &self.members[index];
        let ours = search.positions();
        let mut others = self
            .members
            .iter()
            .enumerate()
            .filter(|(_, other)| other.motion != *motion);
        others.find_map(|(other_index, other)| {
            let theirs = other.search.positions();
            let (number, other_number) = (first_new..ours.len())
                .find_map(|number| Some((number, theirs.find_from(ours, number)?)))?;
            let place = |member, position| MeetingPlace { member, position };
            Some([place(index, number), place(other_index, other_number)])
        })
    }

    /// The pushes from the start to the meeting, and then those from there to the win.
    fn join(&mut self, mut meeting: [MeetingPlace; 2], meter: &mut Meter) -> Option<Vec<Shift>> {
        meeting.sort_by_key(|place| self.members[place.member].motion == Motion::Pull);
        let mut pushes = Vec::new();
        for MeetingPlace { member, position } in meeting {
            pushes.extend(self.members[member].search.pushes_at(position, meter)?);
        }
        Some(pushes)
    }

    fn make_room(&mut self) {
        let bytes_of = |&index: &usize| self.members[index].bytes;
        let indices = 0..self.members.len();
        let total: usize = self.members.iter().map(|member| member.bytes).sum();
        if total > MOST_BYTES
            && let Some(largest) = indices.max_by_key(bytes_of)
        {
            self.replace(largest);
        }
    }

    fn replace(&mut self, index: usize) {
        match self.members.remove(index).kind {
            Kind::Novelty => self.start_novelty_search(),
            Kind::Prover | Kind::Fess => self.start_style(),
        }
    }

    fn start_novelty_search(&mut self) {
        if self.hotspots.is_some()
            && self.shares.is_near_goals
            && self.novelty_searches_started < MOST_NOVELTY_SEARCHES
        {
            let config = NoveltyConfig::numbered(self.novelty_searches_started);
            let search = NoveltySearch::new(self.directions.of(config.motion), self.groups, config);
            self.novelty_searches_started += 1;
            let share = NOVELTY_PARTS * config.share;
            self.start(Box::new(search), Kind::Novelty, config.motion, share);
        }
    }

    fn start_style(&mut self) {
        if let Some(hotspots) = self.hotspots
            && self.styles_started < MOST_STYLES
        {
            let style = Style::numbered(self.styles_started);
            let search = Fess::new(
                self.directions,
                self.groups,
                &hotspots[style.motion as usize],
                style,
            );
            self.styles_started += 1;
            let share = if self.shares.is_near_goals {
                style.share_near_goals
            } else {
                style.share_far_from_goals
            };
            self.start(
                Box::new(search),
                Kind::Fess,
                style.motion,
                STYLE_PARTS * share,
            );
        }
    }

    fn start(&mut self, search: Box<dyn Search + 'a>, kind: Kind, motion: Motion, share: u64) {
        let clock = self
            .members
            .iter()
            .map(|member| member.clock)
            .min()
            .unwrap_or(0);
        self.members.push(Member {
            search,
            kind,
            motion,
            share,
            clock,
            bytes: 0,
        });
    }
}
