"""Turn a Hugging Face SmolLM or multilingual BERT folder into a quantised GGUF file, without torch."""

import json
from base64 import b64decode
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray

Weights = Iterator[tuple[str, NDArray[np.float32]]]
PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}  # llama.cpp's names, by model type


def convert(folder: Path, target: Path, quantisation: str) -> None:
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    family = config["model_type"]
    writer = gguf.GGUFWriter(target, family)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    weights: Weights = chain.from_iterable(map(_read, sorted(folder.glob("model*.safetensors"))))
    if family in PRE_TOKENIZERS:
        _describe_llama(writer, config, tokenizer)
        gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
        weights = _pair_rotary_rows(weights, config["hidden_size"] // config["num_attention_heads"])
    else:
        _describe_bert(writer, config, tokenizer)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH[family.upper()], config["num_hidden_layers"])
    for source, values in weights:
        name = names.get_name(source, try_suffixes=(".weight", ".bias"))
        if name == "token_embd.weight":
            kind = "Q8_0"  # SmolLM also picks its next token with this table, so it keeps more bits.
        else:
            kind = quantisation if name.startswith("blk.") and values.ndim == 2 else "F32"
        dtype = gguf.GGMLQuantizationType[kind]
        writer.add_tensor(name, gguf.quantize(values, dtype), raw_dtype=dtype)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _read(path: Path) -> Weights:
    with SafetensorsLocal(path) as tensors:
        for name, tensor in tensors.items():
            if name.startswith(("pooler.", "embeddings.position_ids")):
                continue  # A sentence's embedding is the mean over its tokens, which uses neither.
            raw = np.asarray(tensor.mmap_bytes())
            dtype = gguf.GGMLQuantizationType[tensor.dtype]
            yield name, gguf.dequantize(raw.reshape(*tensor.shape[:-1], -1), dtype)


def _pair_rotary_rows(weights: Weights, head_size: int) -> Weights:
    """Transformers rotates row i with row i + half a head; llama.cpp rotates neighbouring rows."""
    order = np.arange(head_size).reshape(2, -1).T.ravel()
    for name, values in weights:
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            values = values[(np.arange(0, len(values), head_size)[:, None] + order).ravel()]
        yield name, values


def _add_tokens(writer: Any, tokens: list[str], tokenizer: dict[str, Any]) -> None:
    kinds = [gguf.TokenType.NORMAL] * len(tokens)
    for added in tokenizer["added_tokens"]:
        if added["special"]:
            kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)


def _describe_llama(writer: Any, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]])
    vocabulary = tokenizer["model"]["vocab"] | {added["content"]: added["id"] for added in tokenizer["added_tokens"]}
    _add_tokens(writer, sorted(vocabulary, key=vocabulary.get), tokenizer)


def _describe_bert(writer: Any, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_causal_attention(False)
    writer.add_pooling_type(gguf.PoolingType.MEAN)
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_tokenizer_model("t5")  # llama.cpp's name for a unigram tokenizer.
    writer.add_precompiled_charsmap(b64decode(tokenizer["normalizer"]["precompiled_charsmap"]))
    writer.add_add_space_prefix(True)
    writer.add_remove_extra_whitespaces(True)
    pieces = tokenizer["model"]["vocab"]
    # The weights have a few more rows than the tokenizer has pieces.
    pieces = pieces + [(f"[unused{row}]", -1e4) for row in range(len(pieces), config["vocab_size"])]
    tokens = [piece for piece, _ in pieces]
    _add_tokens(writer, tokens, tokenizer)
    writer.add_token_scores([score for _, score in pieces])
    writer.add_bos_token_id(tokens.index("<s>"))
    writer.add_eos_token_id(tokens.index("</s>"))
    writer.add_pad_token_id(tokens.index("<pad>"))
    writer.add_unk_token_id(tokens.index("<unk>"))
    writer.add_add_bos_token(True)
    writer.add_add_eos_token(True)
