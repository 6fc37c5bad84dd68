//! Writes packs at random, out of all the words that there are and the most extreme numbers.

use chacha20::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::pack;
use crate::rules::modes::hustle::Edition;
use crate::rules::modes::hustle::content::pack::Pack;
use crate::rules::scoring::{Count, Moment, PieceChange, Rule, Setting, Ware};

/// Those that take no value.
pub const CONDITIONS: [&str; 16] = [
    "repeat",
    "novel",
    "better",
    "worse",
    "risky",
    "honest",
    "one-nudge",
    "nudged-up",
    "nudged-down",
    "tricked",
    "first-round",
    "last-round",
    "showdown",
    "short",
    "covered",
    "raised",
];

const TABLES: [&str; 5] = ["chinchiro", "slots", "wolnam", "blackjack", "poker"];

/// A key of `numbers.toml`, and the ends of what it may be.
const NUMBERS: [(&str, [&str; 2]); 24] = [
    ("month.cash", ["1", "1_000_000_000_000_000"]),
    ("month.risk", ["0", "100"]),
    ("month.interest-per", ["1", "99"]),
    ("month.surplus-tips", ["0", "99"]),
    ("month.outdo", ["0", "1000"]),
    ("month.raise", ["0", "1000"]),
    ("month.baeks-share", ["1", "1_000_000_000_000_000"]),
    ("month.table-limit", ["0", "100"]),
    ("month.last-tables", ["1", "5"]),
    ("month.last-night", ["[]", "[]"]),
    (
        "shapes.pair",
        [
            "{ chips = 0, mult = 0 }",
            "{ chips = 1000000, mult = 1000000 }",
        ],
    ),
    (
        "lessons.flush",
        [
            "{ chips = 0, mult = 0 }",
            "{ chips = 1000000, mult = 1000000 }",
        ],
    ),
    ("bonuses.gaps", ["[]", "[0, 1000000]"]),
    ("bonuses.streak", ["0", "1000000"]),
    (
        "shop.rarities",
        ["{ common = 0, uncommon = 0, rare = 0 }", "{ rare = 1000 }"],
    ),
    (
        "shop.others",
        [
            "{ lesson = 0, doctoring = 0, trick = 0 }",
            "{ charm = 9, favour = 9 }",
        ],
    ),
    (
        "shop.charm-prices",
        ["{ common = 0, rare = 0 }", "{ common = 99 }"],
    ),
    ("shop.lesson-price", ["0", "99"]),
    ("prizes.rare", ["[]", "[{ any = 'trick' }]"]),
    ("lottery.price", ["0", "99"]),
    ("lottery.most-tickets", ["1", "5"]),
    ("puzzle.chance", ["0", "100"]),
    ("kit.doctoring.deck.pieces", ["0", "99"]),
    ("endless.bills", ["[]", "[1, 1_000_000_000_000_000]"]),
];

pub struct Author(ChaCha8Rng);

impl Author {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One with no mistakes. Its challenge starts with its charms.
    pub fn pack(&mut self) -> Pack {
        let charms = self.entries(7, |author, nth| {
            let abilities = author.abilities(Holder::Charm);
            format!("id = 'c{nth}'\nrarity = 'common'\ncharges = 99\nabilities = {abilities}")
        });
        let tricks = self.entries(3, |author, nth| {
            let abilities = author.abilities(Holder::Trick);
            format!("id = 't{nth}'\nprice = 0\nlasts = 'night'\nabilities = {abilities}")
        });
        let bosses = self.entries(6, |author, nth| {
            let abilities = author.abilities(Holder::Other);
            format!("id = 'b{nth}'\nfrom = 1\nabilities = {abilities}")
        });
        let background = format!(
            "[[entry]]\nid = 'who'\ntips = 99\ncheat = {}\nabilities = {}\nkit = {}",
            self.abilities(Holder::Trick),
            self.abilities(Holder::Other),
            self.kit()
        );
        let challenge = format!(
            "[[entry]]\nid = 'it'\ntier = {}\nbackground = 'who'\ncharms = {:?}\n\
             tables = {:?}\nwares = {:?}\nabilities = {}",
            self.0.random_range(1..=8),
            self.some(&["c0", "c1", "c2", "c3", "c4"], 0),
            self.some(&TABLES, 1),
            self.some(&Vec::from_iter(Ware::VARIANTS.iter().map(<&str>::from)), 0),
            self.abilities(Holder::Other)
        );
        pack(&[
            ("numbers.toml", &self.numbers()),
            ("charms.toml", &charms),
            ("tricks.toml", &tricks),
            ("bosses.toml", &bosses),
            ("backgrounds.toml", &background),
            ("challenges.toml", &challenge),
        ])
    }

    /// Spoils one of its files, by cutting something out or putting something in.
    pub fn spoil(&mut self, pack: &mut Pack) {
        let nth = self.0.random_range(0..pack.files.len());
        let text = pack.files.values_mut().nth(nth).unwrap();
        let start = self.0.random_range(0..text.len());
        let end = (start + self.0.random_range(0..4)).min(text.len());
        let junk = [
            "",
            "0",
            "-1",
            "99999999999999999999",
            "1.5",
            "[",
            "]",
            "'",
            "\n",
            "a",
            "`",
            "\x1b",
        ];
        text.replace_range(start..end, self.one(&junk));
    }

    fn one<'a>(&mut self, words: &[&'a str]) -> &'a str {
        words.choose(&mut self.0).unwrap()
    }

    fn word<T: VariantArray>(&mut self) -> &'static str
    where
        for<'a> &'a T: Into<&'static str>,
    {
        T::VARIANTS.choose(&mut self.0).unwrap().into()
    }

    fn some<'a>(&mut self, words: &[&'a str], least: usize) -> Vec<&'a str> {
        let mut words = words.to_vec();
        words.shuffle(&mut self.0);
        words.truncate(self.0.random_range(least..=words.len() * 2));
        words
    }

    fn list(
        &mut self,
        least: usize,
        most: usize,
        mut item: impl FnMut(&mut Self) -> String,
    ) -> String {
        let count = self.0.random_range(least..=most);
        format!(
            "[{}]",
            Vec::from_iter((0..count).map(|_| item(self))).join(", ")
        )
    }

    fn entries(&mut self, count: usize, entry: impl Fn(&mut Self, usize) -> String) -> String {
        let entries = (0..count).map(|nth| format!("[[entry]]\n{}\n", entry(self, nth)));
        entries.collect()
    }

    /// The points are worth so much that most runs see the whole month.
    fn numbers(&mut self) -> String {
        let mut text = String::new();
        for table in TABLES {
            text += &format!("points.{table} = 1_000_000_000\n");
        }
        for (key, ends) in NUMBERS {
            if self.0.random_ratio(1, 4) {
                text += &format!("{key} = {}\n", self.one(&ends));
            }
        }
        for (setting, bounds) in &Edition::newest().numbers.settings {
            if self.0.random_ratio(1, 6) {
                let usual = [bounds.least, bounds.most]
                    .choose(&mut self.0)
                    .copied()
                    .unwrap();
                text += &format!("settings.{}.usual = {usual}\n", <&str>::from(setting));
            }
        }
        text
    }

    fn kit(&mut self) -> String {
        let row = |author: &mut Self, least, most, top| {
            let top = *[1, top].choose(&mut author.0).unwrap();
            author.list(least, most, |author| {
                author.0.random_range(1..=top).to_string()
            })
        };
        let strips = [(); 3].map(|()| row(self, 8, 16, 7)).join(", ");
        let (die, suit) = (row(self, 5, 8, 6), row(self, 8, 18, 13));
        format!("{{ die = {die}, strips = [{strips}], suit = {suit} }}")
    }

    fn abilities(&mut self, holder: Holder) -> String {
        self.list(0, 4, |author| author.ability(holder))
    }

    fn ability(&mut self, holder: Holder) -> String {
        let moment = self.word::<Moment>();
        let (trigger, effect): (String, fn(&mut Self, Holder) -> String) =
            match self.0.random_range(0..7) {
                0 | 1 => ("'always'".to_owned(), Self::lasting_effect),
                2 => (
                    format!("{{ scored = {} }}", self.filter()),
                    Self::piece_effect,
                ),
                3 => (
                    format!("{{ kept = {} }}", self.filter()),
                    Self::round_effect,
                ),
                4 if holder == Holder::Trick => ("{ when = 'used' }".to_owned(), Self::change),
                5 if !["used", "sale", "pass"].contains(&moment) => {
                    (format!("{{ when = '{moment}' }}"), Self::side_effect)
                }
                _ => ("'round'".to_owned(), Self::round_effect),
            };
        let has_round = !trigger.contains("always") && !trigger.contains("when");
        let conditions = self.list(0, 1, |author| author.condition(has_round));
        let effects = self.list(1, 4, |author| effect(author, holder));
        let per = format!("per = '{}', ", self.count(has_round));
        let per = self.one(&["", "", &per]);
        format!("{{ on = {trigger}, if = {conditions}, {per}do = {effects} }}")
    }

    fn filter(&mut self) -> &'static str {
        self.one(&[
            "'any'",
            "'any'",
            "'odd'",
            "'top'",
            "'nudged'",
            "'watched'",
            "'marked'",
            "'fresh'",
            "{ suit = 'hearts' }",
            "{ numbers = [13, 1, 1] }",
        ])
    }

    fn count(&mut self, has_round: bool) -> &'static str {
        let mut counts = Count::VARIANTS.to_vec();
        counts.retain(|count| has_round || !count.is_of_round());
        counts.choose(&mut self.0).unwrap().into()
    }

    fn condition(&mut self, has_round: bool) -> String {
        let at_any_time = CONDITIONS.iter().position(|it| *it == "tricked").unwrap();
        match self.0.random_range(0..4) {
            0 if has_round => format!(
                "{{ {} = {} }}",
                self.one(&["any", "all", "no"]),
                self.filter()
            ),
            1 => {
                let (way, count) = (self.one(&["at-least", "at-most"]), self.count(has_round));
                format!(
                    "{{ {way} = ['{count}', {}] }}",
                    self.one(&["0", "2", "999"])
                )
            }
            _ if has_round => format!("'{}'", self.one(&CONDITIONS)),
            _ => format!("'{}'", self.one(&CONDITIONS[at_any_time..])),
        }
    }

    fn gain(&mut self) -> String {
        let kind = self.one(&["chips", "mult", "times"]);
        format!(
            "{{ {kind} = {} }}",
            self.one(&["0", "150", "150", "1_000_000"])
        )
    }

    fn lasting_effect(&mut self, holder: Holder) -> String {
        match self.0.random_range(0..5) {
            0 if holder == Holder::Charm => {
                format!("{{ copy = '{}' }}", self.one(&["left", "right"]))
            }
            1 => format!("{{ carry = {} }}", self.one(&["1", "13"])),
            2 => format!("{{ rule = '{}' }}", self.word::<Rule>()),
            _ => {
                let by = self.one(&["-1000", "1", "1000"]);
                format!("{{ add = {{ {} = {by} }} }}", self.word::<Setting>())
            }
        }
    }

    fn piece_effect(&mut self, holder: Holder) -> String {
        let other = self.round_effect(holder);
        self.one(&["'again'", "'again'", "'mute'", &other, &other])
            .to_owned()
    }

    fn round_effect(&mut self, holder: Holder) -> String {
        let (gain, other) = (self.gain(), self.side_effect(holder));
        self.one(&[&gain, &gain, &other]).to_owned()
    }

    fn side_effect(&mut self, holder: Holder) -> String {
        match self.0.random_range(0..7) {
            0 if holder == Holder::Charm => format!("{{ grow = {} }}", self.gain()),
            1 if holder == Holder::Charm => self.one(&["'reset'", "'spend'"]).to_owned(),
            2 => format!(
                "{{ {} = {} }}",
                self.one(&["heat", "heat-everywhere"]),
                self.one(&["-9", "9"])
            ),
            3 => "'study'".to_owned(),
            4 => format!("{{ gift = '{}' }}", self.word::<Ware>()),
            _ => format!("{{ tips = {} }}", self.one(&["-99", "99"])),
        }
    }

    fn change(&mut self, _: Holder) -> String {
        format!("{{ change = '{}' }}", self.word::<PieceChange>())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Charm,
    Trick,
    Other,
}
