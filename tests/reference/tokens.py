"""Writes tests/text/fixtures/tokens.json: the ids that Hugging Face's tokenizers give.

Needs `transformers`, and downloads each backbone's vocabulary.
"""

import json
from pathlib import Path

from transformers import AutoTokenizer

BACKBONES = {
    "FacebookAI/roberta-base": ["vocab.json", "merges.txt"],
    "facebook/bart-large-mnli": ["vocab.json", "merges.txt"],
    "google-t5/t5-small": ["spiece.model"],
    "google/flan-t5-small": ["spiece.model"],
    "FacebookAI/xlm-roberta-base": ["sentencepiece.bpe.model"],
    "google-bert/bert-base-uncased": ["vocab.txt", "tokenizer_config.json"],
    "google-bert/bert-base-cased": ["vocab.txt", "tokenizer_config.json"],
    "google-bert/bert-base-multilingual-cased": ["vocab.txt", "tokenizer_config.json"],
}

TEXTS = [
    "",
    "Schools should start later, becuase teenagers dont sleep enough.",
    "I'd've said they're WON'T'S 'tis o'clock ,but it 's fine!!!?",
    "In 1999, 3.14159% of $1,250.00 (see p.12-14) went to a@b.example/x_y #1",
    "two  spaces,   three\ttab\nline\n\n  paragraph",
    "Naïve café résumé Ångström İstanbul STRAßE ΟΔΟΣ e\u0301",
    "“Curly” ‘quotes’ — dashes – and… ﬁne ½ x²",
    "أعتقد أنّ القراءة مفيدةٌ جدًا، أليس كذلك؟",
    "我喜欢读书。ひらがな 한국어 Привет, мир",
    "so happy 😀👍🏽 today",
    "antidisestablishmentarianismistically " + "a" * 130 + " hahahahahahaha",
]


def main():
    backbones = {}
    for name, files in BACKBONES.items():
        tokenizer = AutoTokenizer.from_pretrained(name)
        backbones[name] = {"files": files, "ids": [tokenizer(text).input_ids for text in TEXTS]}
    rows = [f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in backbones.items()]
    text = f'{{"texts": {json.dumps(TEXTS)},\n"backbones": {{\n' + ",\n".join(rows) + "\n}}\n"
    (Path(__file__).parents[1] / "text/fixtures/tokens.json").write_text(text)


if __name__ == "__main__":
    main()
