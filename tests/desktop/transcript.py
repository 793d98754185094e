"""A voice for Orca that writes each utterance as a line of the file $ORCA_TRANSCRIPT."""

import os

from orca import speechserver


def note(text):
    if text and text.strip():
        with open(os.environ["ORCA_TRANSCRIPT"], "a", encoding="utf-8") as transcript:
            print(" ".join(text.split()), file=transcript)


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info=None):
        return SpeechServer()

    def speak(self, text=None, acss=None, interrupt=True):
        note(text)

    def speakCharacter(self, character, acss=None):
        note(character)

    def sayAll(self, utterances, progress):
        for context, _ in utterances:
            note(context.utterance)
