//! Reading a nudge as it is typed, and telling what it would do.

use crate::cli::plain::command::{self, Refused};
use crate::cli::plain::parts;
use crate::cli::plain::reply::{Object, object};
use crate::cli::plain::script::Script;
use crate::rules::modes::campaign::{CampaignView, Illegal, Percent, Preview};
use crate::rules::nudge::{NudgeTarget, Nudges};
use crate::rules::tables::poker::PokerRefusal;
use crate::rules::{Refusal, Won};
use crate::text::campaign::{fired, percent, sentences, source_name};
use crate::text::typed::{self, Lexicon, choice};
use crate::text::{Arg, Phrase, names, say};

const WAYS: &Lexicon<i8> = &[
    (1, "up higher raise plus 위 위로 올리기 올려 올림 업"),
    (
        -1,
        "down lower minus 아래 아래로 내리기 내려 내림 밑으로 다운",
    ),
];
const FILLERS: [&str; 11] = [
    "", "by", "and", "to", "the", "die", "reel", "card", "step", "steps", "칸",
];

fn misread() -> Refused {
    Refused::new("bad-nudge", say!("plain-help-nudge"))
}

/// `3 down`, `1 up 2, 3 down`, `up`, `9h up`; or for dice and reels the faces wanted, `4 4 4`.
pub fn read(text: &str, campaign: &CampaignView) -> Result<Nudges, Refused> {
    let nudge_target = campaign
        .nudge_target
        .as_ref()
        .ok_or(Refusal::from(Illegal::NothingToNudge))?;
    if let NudgeTarget::Faces(game, _) = nudge_target
        && let Some(faces) = wanted(text).filter(|faces| faces.len() == nudge_target.pieces().len())
    {
        return towards(&faces, nudge_target, campaign.wraps(game.table()));
    }
    text.split([',', ';'])
        .try_fold(Nudges::NONE, |nudges, clause| {
            add_clause(nudges, clause, nudge_target)
        })
}

fn wanted(text: &str) -> Option<Vec<u64>> {
    // A leading minus is a direction, not a separator, and is left for the other reading to refuse.
    let words = text
        .split([' ', ','])
        .filter(|word| !FILLERS.contains(word));
    words
        .flat_map(|word| word.split('-'))
        .map(|word| word.parse().ok().filter(|_| !word.starts_with('+')))
        .collect()
}

/// The shortest way to those faces.
fn towards(faces: &[u64], nudge_target: &NudgeTarget, wraps: bool) -> Result<Nudges, Refused> {
    let highest = nudge_target.highest() as i8;
    faces
        .iter()
        .zip(nudge_target.pieces())
        .enumerate()
        .try_fold(Nudges::NONE, |nudges, (place, (to, from))| {
            let to = i8::try_from(*to)
                .ok()
                .filter(|to| (1..=highest).contains(to));
            let straight = to.ok_or(Refusal::from(Illegal::OffTheEnd))? - from as i8;
            let round = straight - straight.signum() * highest;
            Ok(nudges.moved(
                place,
                if wraps && round.abs() < straight.abs() {
                    round
                } else {
                    straight
                },
            ))
        })
}

/// Pieces, each followed by its way. The last may be followed by how far, which Korean puts first:
/// `3번 2칸 위`.
fn add_clause(
    mut nudges: Nudges,
    clause: &str,
    nudge_target: &NudgeTarget,
) -> Result<Nudges, Refused> {
    let far = |word: &str| {
        typed::whole(word)
            .and_then(|steps| i8::try_from(steps).ok())
            .filter(|steps| *steps > 0)
    };
    let (mut words, mut steps, mut last) = (Vec::new(), None, None);
    for word in clause.split(' ').filter(|word| !FILLERS.contains(word)) {
        if let Some(way) = choice::spelt(word, WAYS) {
            let place = match last {
                Some((place, _)) if words.is_empty() => place,
                _ => piece(&words.join(" "), nudge_target)?,
            };
            (nudges, last) = (
                nudges.moved(place, way * steps.take().unwrap_or(1)),
                Some((place, way)),
            );
            words.clear();
        } else if let Some(count) = word.strip_suffix('칸') {
            steps = Some(far(count).ok_or_else(misread)?);
        } else {
            words.push(word);
        }
    }
    let (place, way) = last.ok_or_else(misread)?;
    let steps = match (&words[..], steps) {
        ([], steps) => steps.unwrap_or(1),
        ([word], None) => far(word).ok_or_else(misread)?,
        _ => return Err(misread()),
    };
    Ok(nudges.moved(place, way * (steps - 1)))
}

fn piece(text: &str, nudge_target: &NudgeTarget) -> Result<usize, Refused> {
    let pieces = nudge_target.pieces().len();
    if let NudgeTarget::Poker(hand) = nudge_target {
        // A hand is read out sorted, so its cards go by name.
        let [card] = command::cards(text)?[..] else {
            return Err(misread());
        };
        let place = hand.iter().position(|held| *held == card);
        return Ok(place.ok_or(Refusal::from(PokerRefusal::NotInHand(card)))?);
    }
    if text.is_empty() && pieces == 1 {
        return Ok(0);
    }
    let digits = text.trim_end_matches(['번', '째']);
    let number: u8 = digits
        .parse()
        .ok()
        .filter(|_| !digits.starts_with('+'))
        .ok_or_else(misread)?;
    let place = Some(parts::place(number)).filter(|place| *place < pieces);
    Ok(place.ok_or(Refusal::from(Illegal::NoSuchPiece { pieces }))?)
}

/// "4, 4, 5: Pair of fours", or the cards that count.
pub fn shown(nudge_target: &NudgeTarget, campaign: &CampaignView, script: &Script) -> Phrase {
    match nudge_target {
        NudgeTarget::Faces(game, faces) => {
            let shown = faces.map(|face| face.0.to_string()).join(", ");
            say!(
                "plain-shown",
                shown = shown,
                reading = names::reading(*game, campaign.reader(*game)(*faces))
            )
        }
        NudgeTarget::Wolnam { pair, third } => {
            say!(
                "plain-shown-wolnam",
                third = script.cards([third]),
                pair = script.cards(pair)
            )
        }
        NudgeTarget::Blackjack(table) => match table.hand() {
            Some(hand) => {
                say!(
                    "plain-shown",
                    shown = script.cards(&hand.cards),
                    reading = names::blackjack_total(hand.total())
                )
            }
            None => Phrase::verbatim(""),
        },
        NudgeTarget::Poker(hand) => Phrase::verbatim(script.cards(hand)),
    }
}

/// "You would win ₩39,000."
pub fn would_pay(net: Won) -> Phrase {
    match net.0 {
        1.. => say!("plain-would-win", amount = net),
        0 => say!("plain-would-even"),
        ..0 => say!("plain-would-lose", amount = net.abs()),
    }
}

/// Says all that `nudges` would do, and gives the same for the JSON.
pub fn preview(
    campaign: &CampaignView,
    cash: Won,
    nudges: Nudges,
    script: &mut Script,
) -> Result<Object, Refusal> {
    let preview = campaign.preview(nudges)?;
    let Preview {
        nudge_target,
        risk,
        crowd,
        penalty,
        heat_before,
        heat_after,
        ..
    } = &preview;
    script.say(say!(
        "plain-preview",
        shown = shown(nudge_target, campaign, script)
    ));
    let net = preview.payout.as_ref().map(|payout| payout.net);
    net.into_iter().for_each(|net| script.say(would_pay(net)));
    if *crowd > Percent::ZERO {
        script.say(say!("plain-crowd", crowd = percent(*crowd)));
    }
    let firings = preview
        .fired
        .iter()
        .chain(preview.payout.iter().flat_map(|payout| &payout.fired));
    firings.for_each(|firing| script.say(fired(*firing)));
    let heat = say!(
        "plain-preview-heat",
        before = *heat_before,
        after = *heat_after
    );
    let danger = match penalty.pardon {
        _ if *risk == Percent::ZERO => say!("plain-preview-safe"),
        Some(charm) => say!(
            "plain-preview-pardon",
            risk = percent(*risk),
            charm = source_name(charm)
        ),
        None => say!(
            "plain-preview-risk",
            risk = percent(*risk),
            days = penalty.barred_days
        )
        .with("loss", penalty.total().abs()),
    };
    script.say(sentences(heat, danger));
    let is_certain = net.is_some() && preview.punishment_risk() == Percent::ZERO;
    if !is_certain && let Some(odds) = campaign.nudge_odds(&preview, cash) {
        script.say(say!("plain-preview-mean", mean = Arg::Net(odds.mean)));
    }
    script.say(say!("plain-preview-next"));
    Ok(object!(
        pieces = nudge_target.pieces(),
        nudges = preview.nudges,
        net = net,
        heat = heat_after,
        risk = risk.ratio().to_f64(),
        crowd = crowd.ratio().to_f64(),
        caught_net = penalty.total(),
        barred_days = penalty.barred_days,
        pardon = penalty.pardon.is_some(),
    ))
}
