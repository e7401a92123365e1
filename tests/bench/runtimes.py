"""The peers of peers.py. Each yields, for each of its settings, a function that encodes windows."""

import os
import warnings
from concurrent.futures import ThreadPoolExecutor

import ctranslate2
import nncf
import numpy as np
import onnxruntime as ort
import openvino as ov
import torch
import transformers as hf
from ctranslate2.converters import transformers as ct2_loaders
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

THREADS = len(os.sched_getaffinity(0))
warnings.filterwarnings("ignore")
hf.logging.set_verbosity_error()


class Backbone:
    """A hub model cut to its first layers, with a folder for what is converted from it."""

    def __init__(self, name, layers, cache):
        self.name, self.layers, self.is_t5 = name, layers, "t5" in name
        self.cache = cache / f"{name.split('/')[1]}-{layers}"
        self.cache.mkdir(parents=True, exist_ok=True)
        self.tokenizer = hf.AutoTokenizer.from_pretrained(name)

    def load(self, **options):
        if self.is_t5:
            return hf.T5EncoderModel.from_pretrained(self.name, num_layers=self.layers, **options)
        return hf.AutoModel.from_pretrained(self.name, num_hidden_layers=self.layers, **options)

    def made(self, name, make):
        path = self.cache / name
        if not path.exists():
            make(str(path))
        return str(path)

    def onnx(self):
        class Outputs(torch.nn.Module):
            def __init__(self, model):
                super().__init__()
                self.model = model

            def forward(self, input_ids):
                return self.model(input_ids).last_hidden_state

        def export(path):
            torch.onnx.export(
                Outputs(self.load(attn_implementation="eager")).eval(),
                (torch.full((1, 20), 5),),
                path,
                input_names=["input_ids"],
                dynamic_axes={"input_ids": {1: "tokens"}},
                opset_version=17,
                dynamo=False,
            )

        return self.made("fp32.onnx", export)


def spread(encode, workers):
    """One window at a time, so that no peer pays for padding."""

    def run(windows):
        with ThreadPoolExecutor(workers) as pool:
            return list(pool.map(lambda ids: encode(np.array([ids])), windows))

    return run


def transformers(backbone, _windows):
    for dtype in (torch.float32, torch.bfloat16):
        model = backbone.load(dtype=dtype).eval()
        for workers in (1, THREADS):

            @torch.inference_mode()
            def encode(ids, model=model, workers=workers):
                torch.set_num_threads(THREADS // workers)
                return model(torch.from_numpy(ids)).last_hidden_state[0].float().numpy()

            yield f"{dtype}, {workers} at a time", spread(encode, workers)


def onnx_runtime(backbone, _windows):
    def quantise(path):
        fused = backbone.made(
            "fused.onnx", lambda to: optimize_model(backbone.onnx()).save_model_to_file(to)
        )
        options = {"DefaultTensorType": 1}
        quantize_dynamic(fused, path, weight_type=QuantType.QInt8, extra_options=options)

    for workers in (1, THREADS):
        options = ort.SessionOptions()
        options.intra_op_num_threads = THREADS // workers
        session = ort.InferenceSession(backbone.made("int8.onnx", quantise), options)

        def encode(ids, session=session):
            return session.run(None, {"input_ids": ids})[0][0]

        yield f"int8, {workers} at a time", spread(encode, workers)


def openvino(backbone, windows):
    core = ov.Core()

    def quantise(path):
        sample = nncf.Dataset([np.array([ids]) for ids in windows[:8]])
        model = core.read_model(backbone.onnx())
        kind = nncf.ModelType.TRANSFORMER
        ov.save_model(nncf.quantize(model, sample, model_type=kind, subset_size=8), path)

    for name, path in (("bf16", backbone.onnx()), ("int8", backbone.made("int8.xml", quantise))):
        for streams in (1, THREADS):
            settings = {"NUM_STREAMS": streams, "INFERENCE_NUM_THREADS": THREADS}
            queue = ov.AsyncInferQueue(core.compile_model(path, "CPU", settings), streams)

            def run(windows, queue=queue):
                outputs = {}
                queue.set_callback(
                    lambda request, i: outputs.update({i: request.output_tensors[0].data[0].copy()})
                )
                for i, ids in enumerate(windows):
                    queue.start_async(np.array([ids]), i)
                queue.wait_all()
                return [outputs[i] for i in range(len(windows))]

            yield f"{name}, {streams} at a time", run


def ctranslate(backbone, _windows):
    def convert(path):
        # Its converter takes T5 only with a decoder, so the encoder is described here.
        model = backbone.load()
        if backbone.is_t5:
            encoder = ctranslate2.specs.TransformerEncoderSpec(
                backbone.layers, model.config.num_heads, relative_attention_bias=True, rms_norm=True
            )
            ct2_loaders.T5Loader().set_stack(encoder, model.encoder)
            spec = ctranslate2.specs.TransformerEncoderModelSpec(encoder)
        else:
            spec = ct2_loaders.RobertaLoader().get_model_spec(model)
        spec.register_vocabulary([str(i) for i in range(model.config.vocab_size)])
        spec.config.unk_token = "3"
        spec.validate()
        spec.optimize(quantization="int8")
        os.mkdir(path)
        spec.save(path)

    for workers in (1, THREADS):
        encoder = ctranslate2.Encoder(
            backbone.made("ctranslate2", convert),
            compute_type="int8",
            inter_threads=workers,
            intra_threads=THREADS // workers,
        )

        def encode(ids, encoder=encoder):
            return np.array(encoder.forward_batch(ids.tolist()).last_hidden_state)[0]

        yield f"int8, {workers} at a time", spread(encode, workers)


PEERS = {
    "transformers": transformers,
    "ONNX Runtime": onnx_runtime,
    "OpenVINO": openvino,
    "CTranslate2": ctranslate,
}
