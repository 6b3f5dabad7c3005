"""Fine-tunes a small model on a chat export. Usage: python tune_on_explorer.py EXPORT FOLDER [MODEL]"""

import sys

import torch
from datasets import load_dataset
from transformers import AutoTokenizer
from trl import SFTConfig, SFTTrainer

# This is ChatML, with the replies marked, so that the model is not also taught to write the game's text.
TEMPLATE = (
    "{% for message in messages %}{{ '<|im_start|>' + message.role + '\n' }}"
    "{% if message.role == 'assistant' %}{% generation %}{{ message.content + '<|im_end|>' }}{% endgeneration %}"
    "{% else %}{{ message.content + '<|im_end|>' }}{% endif %}{{ '\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\n' }}{% endif %}"
)


def tune(export: str, folder: str, model: str = "HuggingFaceTB/SmolLM2-135M-Instruct") -> None:
    tokenizer = AutoTokenizer.from_pretrained(model)
    original, tokenizer.chat_template = tokenizer.chat_template, TEMPLATE
    has_gpu = torch.cuda.is_available()
    settings = SFTConfig(
        output_dir=folder,
        model_init_kwargs={"dtype": "float32"},
        assistant_only_loss=True,
        max_length=4096,
        num_train_epochs=1,
        per_device_train_batch_size=1,
        learning_rate=3e-4,
        warmup_steps=5,
        gradient_checkpointing=False,
        save_strategy="no",
        use_cpu=not has_gpu,
        bf16=has_gpu,
    )
    data = load_dataset("json", data_files=export, split="train")
    trainer = SFTTrainer(model, settings, train_dataset=data, processing_class=tokenizer)
    trainer.train()
    tokenizer.chat_template = original
    trainer.save_model(folder)


if __name__ == "__main__":
    tune(*sys.argv[1:])
