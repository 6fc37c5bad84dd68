//! What is said of a run that is over.

use crate::cli::plain::reply_writer::ReplyWriter;
use crate::rules::modes::hustle::HustleView;
use crate::text::hustle::feats::{self, FeatNews};
use crate::text::say;

pub fn state(view: &HustleView, out: &mut ReplyWriter) {
    if let Some(bill) = view.best_bill() {
        out.say(say!("plain-hustle-best-bill", amount = bill));
    }
    if let Some(bill) = view.first_bill(view.purse) {
        out.say(say!("plain-hustle-may-borrow", amount = bill));
    }
}

pub fn feats(news: &FeatNews, view: &HustleView, out: &mut ReplyWriter) {
    for &id in &news.new {
        let feat = feats::feat(id, &view.content);
        let done = say!("plain-hustle-feat", name = feat.name, story = feat.does);
        out.say(done.with("opens", feat.flavour));
    }
    for &id in &news.near {
        let feat = feats::feat(id, &view.content);
        let name = feats::with_progress(id, view);
        let near = say!("plain-hustle-feat-near", name = name, story = feat.does);
        out.say(near.with("opens", feat.flavour));
    }
}
