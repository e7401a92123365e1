"""Makes tests/encoder/fixtures: what transformers computes, for the encoder's tests to match.

    pip install torch transformers && python tests/reference/encoder.py

Each family gets a tiny backbone with random weights, and each real backbone a few of its outputs.
"""

from pathlib import Path

import torch
import transformers as hf
from safetensors.torch import save_file

FIXTURES = Path(__file__).parents[1] / "encoder" / "fixtures"
BACKBONES = [
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
    "facebook/bart-large-mnli",
    "google-bert/bert-base-multilingual-cased",
    "google-t5/t5-small",
    "google/flan-t5-small",
]
# Long enough to reach T5's widest bucket and a second block of rows.
TEXT = " ".join(
    f"On day {day} the class argued, rather loudly, about whether homework helps anyone."
    for day in range(1, 12)
)


def tiny_models():
    bert = {
        "vocab_size": 50,
        "hidden_size": 32,
        "num_attention_heads": 2,
        "num_hidden_layers": 2,
        "intermediate_size": 48,
        "max_position_embeddings": 162,
    }
    t5 = {"vocab_size": 50, "d_model": 32, "d_kv": 16, "num_heads": 3, "d_ff": 48, "num_layers": 2}
    bart = {"vocab_size": 50, "d_model": 32, "encoder_attention_heads": 2, "encoder_ffn_dim": 48}
    bart |= {"encoder_layers": 2, "decoder_layers": 0, "max_position_embeddings": 160}
    return {
        "bert": hf.BertModel(hf.BertConfig(**bert), add_pooling_layer=False),
        "roberta": hf.RobertaModel(hf.RobertaConfig(**bert), add_pooling_layer=False),
        "t5": hf.T5EncoderModel(hf.T5Config(**t5)),
        "flan": hf.T5EncoderModel(hf.T5Config(**t5, feed_forward_proj="gated-gelu")),
        "bart": hf.BartModel(hf.BartConfig(**bart)),
    }


def expected(model, ids, rows):
    encoder = model.encoder if model.config.model_type == "bart" else model
    outputs = encoder.eval()(ids.unsqueeze(0)).last_hidden_state[0]
    return {"ids": ids, "rows": rows, "outputs": outputs[rows]}


@torch.no_grad()
def main():
    torch.manual_seed(0)
    for name, model in tiny_models().items():
        for parameter in model.parameters():  # So that no bias is 0 and no norm's weight 1.
            parameter += torch.randn_like(parameter) * 0.1
        model.save_pretrained(FIXTURES / name)
        tensors = expected(model, torch.randint(3, 50, [150]), torch.arange(0, 150, 7))
        save_file(tensors, FIXTURES / name / "expected.safetensors")

    for name in BACKBONES:
        loader = hf.T5EncoderModel if "t5" in name else hf.AutoModel
        ids = hf.AutoTokenizer.from_pretrained(name)(TEXT, return_tensors="pt").input_ids[0]
        rows = torch.tensor([0, len(ids) // 2, len(ids) - 1])
        tensors = expected(loader.from_pretrained(name, dtype=torch.float32), ids, rows)
        save_file(tensors, FIXTURES / f"{name.split('/')[1]}.safetensors")


if __name__ == "__main__":
    main()
