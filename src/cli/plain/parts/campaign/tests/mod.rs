mod figures;
mod nudges;
mod playing;
