//! Asks the runtime for what is to be heard.

use crate::app::{App, Effect};
use crate::store::Settings;
use crate::text::say;
use crate::ui::Command;
use crate::ui::sound::Sound;

impl App {
    pub(super) fn ask_for_sounds(&mut self) {
        if let Some(play) = &mut self.world.play {
            let tones = play.take_tones().into_iter();
            self.effects.extend(tones.map(Effect::Sound));
        }
    }

    pub(super) fn offer_sound(&mut self) {
        if !self.world.settings.sound {
            self.effects.push(Effect::OfferSound);
        }
    }

    pub(super) fn switch_sound(&self) -> Command {
        let mut settings = self.world.settings.clone();
        settings.sound = !settings.sound;
        let news = if settings.sound {
            say!("sound-on")
        } else {
            say!("sound-off")
        };
        Command::Warn(news).then(Command::Configure(settings))
    }

    /// Lets the player hear what has been changed since `before`.
    pub(super) fn follow_sound_settings(&mut self, before: &Settings) {
        let Settings { sound, volume, .. } = self.world.settings;
        if sound == before.sound && volume == before.volume {
            return;
        }
        self.world.is_offering_sound = false;
        self.effects.push(if sound {
            Effect::Sound(Sound::Coin.into())
        } else {
            Effect::Hush
        });
    }
}
