//! The bank: borrow or repay, with what that would leave shown first.

mod balances;

use crate::rules::purse::Purse;
use crate::rules::{Action, Limits, Move, Refusal, Verb, Won, bank};
use crate::text::help;
use crate::text::story::{Speaker, Speech};
use crate::ui::art::picture::{Picture, PictureView};
use crate::ui::prelude::*;
use balances::Balances;

/// The least stage that has room for the teller above the balances' boxes.
const ROOMY: Size = Size::new(48, 12);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transaction {
    Borrow,
    Repay,
}

impl Transaction {
    const ALL: [Self; 2] = [Self::Borrow, Self::Repay];

    fn verb(self) -> Verb {
        self.action(Won::ZERO).verb()
    }

    fn action(self, amount: Won) -> Action {
        match self {
            Self::Borrow => Action::Borrow(amount),
            Self::Repay => Action::Repay(amount),
        }
    }

    fn button(self, scene: &Scene) -> MenuItem {
        let button = match self {
            Self::Borrow => MenuItem::new(say!("bank-borrow"), Command::None).key(Hotkey::Borrow),
            Self::Repay => MenuItem::new(say!("bank-repay"), Command::None).key(Hotkey::Repay),
        };
        button.unless(scene.offer(self.verb()).err())
    }
}

pub struct BankScreen {
    transaction: Transaction,
    amount: AmountField,
}

#[derive(Clone, Copy)]
pub enum Message {
    Submit,
    Step(Step),
    Switch(Transaction),
}

impl BankScreen {
    pub fn new(scene: &Scene) -> Self {
        let transaction = match scene.offer(Verb::Borrow) {
            Ok(_) if !scene.seen.purse.clears_debt() => Transaction::Borrow,
            _ => Transaction::Repay,
        };
        Self {
            transaction,
            amount: AmountField::default(),
        }
    }

    fn offer(&self, scene: &Scene) -> Result<Move, Refusal> {
        scene.offer(self.transaction.verb())
    }

    /// The purse as the amount in the field would leave it.
    fn purse_after(&self, scene: &Scene) -> Option<Purse> {
        let limits = scene.limits(self.transaction.verb())?;
        let amount = limits.clamp(self.amount.read(self.offer(scene)).ok()?);
        let change = match self.transaction {
            Transaction::Borrow => amount,
            Transaction::Repay => -amount,
        };
        let mut purse = scene.seen.purse;
        purse.cash += change;
        purse.debt += change;
        Some(purse)
    }

    /// The amount, the range allowed, and the cash and the debt that it would leave.
    fn render_form(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let [field, range, below] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        let amount = AmountRow {
            amount: &self.amount,
            label: say!("bank-amount"),
            offer: self.offer(scene),
            look,
        };
        amount.render(field, buf, clicks);
        let Some(Limits { least, most, .. }) = scene.limits(self.transaction.verb()) else {
            return;
        };
        let after = self.purse_after(scene);
        let balances = |notation| {
            Some(Balances {
                before: scene.seen.purse,
                after: after?,
                notation,
                look,
            })
        };
        let fits = |balances: Balances| balances.width() <= area.width;
        let notation = Notation::fullest(|notation| balances(notation).is_none_or(fits));
        let words = notation.phrase(&say!("bank-range", least = least, most = most), look);
        Words::centered(look, &words, Ink::Dim).render(range, buf);
        balances(notation).render(below, buf);
    }
}

impl Controls<Scene> for BankScreen {
    type Message = Message;

    fn keys(&self, _: &Scene) -> Keys<Message> {
        let submit = match self.transaction {
            Transaction::Borrow => say!("hint-borrow"),
            Transaction::Repay => say!("hint-repay"),
        };
        let switches = Transaction::ALL.map(Message::Switch);
        let [borrow, repay] = switches;
        let arrows = [(Key::Left, borrow), (Key::Right, repay)];
        Keys::new()
            .on(Key::Enter, submit, Message::Submit)
            .when(!self.amount.field.is_typing(), |keys| {
                keys.group(say!("hint-switch"), arrows)
            })
            .with(self.amount.keys(say!("hint-amount")), Message::Step)
            .also(Hotkey::Borrow, borrow)
            .also(Hotkey::Repay, repay)
            .items(0..switches.len(), |item| switches[item])
    }

    fn update(&mut self, message: Message, scene: &Scene) -> Command {
        let offer = self.offer(scene);
        match message {
            Message::Submit => {
                return match self.amount.read(offer) {
                    Ok(amount) => Command::Play(self.transaction.action(amount)),
                    Err(why) => Command::Warn(why),
                };
            }
            Message::Step(step) => self.amount.step(step, offer),
            Message::Switch(transaction) => {
                self.transaction = transaction;
                self.refresh(scene);
            }
        }
        Command::None
    }
}

impl Screen for BankScreen {
    fn title(&self, _: &Scene) -> Phrase {
        say!("name-bank")
    }

    fn help(&self, scene: &Scene) -> Vec<Phrase> {
        help::bank(&scene.seen)
    }

    fn background(&self) -> Ink {
        Ink::Paper
    }

    fn greeting(&self, scene: &Scene) -> Option<Speech> {
        if scene.seen.purse.clears_debt() {
            return Some(Speaker::Teller.says(say!("greeting-clears")));
        }
        Some(Speaker::Teller.says(say!("greeting-bank")))
    }

    fn field(&self, scene: &Scene) -> Option<&Field> {
        self.offer(scene).is_ok().then_some(&self.amount.field)
    }

    fn field_mut(&mut self, _: &Scene) -> Option<&mut Field> {
        Some(&mut self.amount.field)
    }

    fn refresh(&mut self, scene: &Scene) {
        let purse = scene.seen.purse;
        let amount = match self.transaction {
            Transaction::Repay if purse.clears_debt() => purse.debt,
            Transaction::Borrow | Transaction::Repay => bank::LEAST_LOAN,
        };
        let limits = scene.limits(self.transaction.verb());
        self.amount.hold(amount, limits);
    }

    fn side_sheet(&self, scene: &Scene) -> Option<Sheet> {
        let seen = &scene.seen;
        let most = |verb| Value::Won(scene.limits(verb).map_or(Won::ZERO, |limits| limits.most));
        let mut rows = vec![
            SheetRow::new(say!("bank-credit"), most(Verb::Borrow)),
            SheetRow::new(say!("bank-repayable"), most(Verb::Repay)),
            SheetRow::new(say!("bank-worth"), Value::Net(seen.purse.worth())),
        ];
        if let Some(due) = seen.due(seen.purse) {
            rows.push(SheetRow::new(say!("bank-due"), Value::Won(due.amount)));
        }
        if let Some(due) = self.purse_after(scene).and_then(|after| seen.due(after)) {
            let amount = Value::Won(due.amount);
            rows.push(SheetRow::new(say!("bank-due-after"), amount));
        }
        rows.push(SheetRow::note(say!("bank-interest")));
        let title = say!("bank-terms");
        Some(Sheet { title, rows })
    }

    fn render(&self, scene: &Scene, area: Rect, buf: &mut Buffer, clicks: &mut Clicks) {
        let look = &scene.look;
        let gap = u16::from(area.height > 12);
        let balances = if area.width >= ROOMY.width && area.height >= ROOMY.height {
            Balances::BOXED_HEIGHT
        } else {
            Balances::LEAST_HEIGHT
        };
        let [picture, _, switch, form] =
            Layout::vertical([Fill(1), Length(gap), Length(1), Length(2 + balances)]).areas(area);
        if picture.height >= 3 {
            PictureView::new(Picture::Bank, look).render(picture, buf);
        }
        let at = self.transaction as usize;
        let buttons = Transaction::ALL.map(|transaction| transaction.button(scene));
        ButtonRow::new(Menu { at }, &buttons, look).render(switch, buf, clicks);
        let form = form.inner(Margin::new(1, 0));
        match self.offer(scene) {
            Ok(_) => self.render_form(scene, form, buf, clicks),
            Err(Refusal::RunOver) => {}
            Err(refusal) => Words::centered(look, &refusal.into(), Ink::Warn).render(form, buf),
        }
    }
}
