//! Plays samples through Web Audio. A browser that refuses just stays silent.

use std::cell::{OnceCell, RefCell};

use web_sys::js_sys::{Reflect, global};
use web_sys::wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioBufferSourceNode, AudioContext, AudioContextState, AudioScheduledSourceNode,
};

use super::effects::{self, Sound};
use super::{music, synth};

/// Opens the audio device on first use, and closes it when dropped.
#[derive(Default)]
pub(crate) struct Speaker {
    context: OnceCell<Option<AudioContext>>,
    rendered: RefCell<Vec<(Sound, AudioBuffer)>>,
    music: RefCell<Option<AudioBufferSourceNode>>,
}

impl Speaker {
    pub fn play(&self, sound: Sound) {
        // Sounds queued while the browser holds audio back would all burst out at the first tap.
        // The very first may wait, since even a permitted device takes a moment to open.
        let first = self.context.get().is_none();
        let running = self.context().map(AudioContext::state) == Some(AudioContextState::Running);
        if (first || running)
            && let Some(buffer) = self.effect(sound)
        {
            self.start(&buffer, false);
        }
    }

    pub fn set_music(&self, on: bool) {
        let mut music = self.music.borrow_mut();
        if on && music.is_none() {
            set_audio_session("playback");
            *music = self
                .buffer(&music::render())
                .and_then(|buffer| self.start(&buffer, true));
        } else if !on && let Some(source) = music.take() {
            _ = AudioScheduledSourceNode::stop(&source);
            set_audio_session("auto");
        }
    }

    /// Browsers start audio only from within a tap or a key press.
    pub fn resume(&self) {
        _ = self.context().map(AudioContext::resume);
    }

    fn context(&self) -> Option<&AudioContext> {
        self.context
            .get_or_init(|| AudioContext::new().ok())
            .as_ref()
    }

    fn effect(&self, sound: Sound) -> Option<AudioBuffer> {
        let mut rendered = self.rendered.borrow_mut();
        if let Some((_, buffer)) = rendered.iter().find(|(known, _)| *known == sound) {
            return Some(buffer.clone());
        }
        let buffer = self.buffer(&effects::render(sound))?;
        rendered.push((sound, buffer.clone()));
        Some(buffer)
    }

    fn buffer(&self, samples: &[f32]) -> Option<AudioBuffer> {
        let buffer = self
            .context()?
            .create_buffer(1, samples.len() as u32, synth::RATE)
            .ok()?;
        buffer.copy_to_channel(samples, 0).ok()?;
        Some(buffer)
    }

    fn start(&self, buffer: &AudioBuffer, looping: bool) -> Option<AudioBufferSourceNode> {
        let context = self.context()?;
        let source = context.create_buffer_source().ok()?;
        source.set_buffer(Some(buffer));
        source.set_loop(looping);
        source
            .connect_with_audio_node(&context.destination())
            .ok()?;
        source.start().ok()?;
        Some(source)
    }
}

/// On an iPhone, `playback` stops the phone's own music and ignores the silent switch, which is
/// right only for our music. Otherwise the table's sounds mix with whatever else is playing.
fn set_audio_session(kind: &str) -> Option<bool> {
    let get = |from: &JsValue, name: &str| Reflect::get(from, &name.into()).ok();
    let session = get(&get(&global(), "navigator")?, "audioSession")?;
    Reflect::set(&session, &"type".into(), &kind.into()).ok()
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.set_music(false);
        if let Some(Some(context)) = self.context.get() {
            _ = context.close();
        }
    }
}
