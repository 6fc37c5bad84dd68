//! Plays through a PulseAudio server, or PipeWire's stand-in for one, on its local socket.
//!
//! The server sets the pace: it asks for a few milliseconds of samples at a time.

use std::fs;
use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use color_eyre::eyre::{OptionExt, Result, bail};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::queue::{LINGER, Queue};
use super::synth::{Clip, RATE};

/// From a sample's being sent to its being heard.
const LATENCY: Duration = Duration::from_millis(60);
/// A server that is silent for this long has gone.
const PATIENCE: Duration = Duration::from_secs(4);
const SAMPLE_BYTES: usize = size_of::<f32>();

/// Plays `first` and all that follows it, until there has been a silence.
pub fn play(first: Clip, queue: &Queue) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&new_stream())?;
    let mut wanted = stream.requested_bytes;
    let mut mix = Mix::default();
    mix.add(first);
    while mix.samples_left > 0 {
        match queue.wait_for(Duration::ZERO) {
            Ok(clip) => mix.add(clip),
            Err(RecvTimeoutError::Timeout) => {
                let bytes = mix.take(wanted as usize / SAMPLE_BYTES);
                protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
                wanted = server.next_request()?;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

fn samples_in(time: Duration) -> usize {
    (time * RATE).as_secs() as usize
}

fn new_stream() -> Command {
    Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: (samples_in(LATENCY) * SAMPLE_BYTES) as u32,
            ..Default::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        props: named(protocol::Prop::MediaName),
        ..Default::default()
    })
}

/// What the desktop's mixer calls the game.
fn named(prop: protocol::Prop) -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(prop, c"Last Won");
    props
}

/// The sounds that are being played.
#[derive(Default)]
struct Mix<'a> {
    clips: Vec<Clip<'a>>,
    /// With the silence that follows them.
    samples_left: usize,
}

impl<'a> Mix<'a> {
    fn add(&mut self, clip: Clip<'a>) {
        let length = clip.samples_left() + samples_in(LINGER);
        self.samples_left = self.samples_left.max(length);
        self.clips.push(clip);
    }

    fn take(&mut self, count: usize) -> Vec<u8> {
        let mut samples = vec![0.0; count];
        for clip in &mut self.clips {
            clip.play_into(&mut samples);
        }
        self.clips.retain(|clip| clip.samples_left() > 0);
        self.samples_left = self.samples_left.saturating_sub(count);
        // Many sounds at once are squeezed, where they would be clipped.
        let squeezed = samples.into_iter().map(f32::tanh);
        squeezed.flat_map(f32::to_le_bytes).collect()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().ok_or_eyre("no server")?;
        let socket = UnixStream::connect(path)?;
        // The server knows its user by this, but may not ask for it until after the first message.
        #[cfg(target_os = "linux")]
        rustix::net::sockopt::set_socket_passcred(&socket, true)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let reply: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that knows its user by the socket needs no cookie, but wants one this long.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(reply.version);
        let name = Command::SetClientName(named(protocol::Prop::ApplicationName));
        server.ask::<protocol::SetClientNameReply>(&name)?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    /// Waits until more is wanted, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32> {
        loop {
            // Most news is of no use here, and the crate cannot read all of it.
            let descriptor = protocol::read_descriptor(&mut self.socket)?;
            let mut message = Vec::new();
            let mut body = self.socket.by_ref().take(descriptor.length.into());
            body.read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut &message[..], self.version) {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => bail!("the device has gone"),
                _ => {}
            }
        }
    }
}
