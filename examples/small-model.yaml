# A models file for a very small model on llama-server. Left alone, it rambles until it is cut off.
smol:
  model: llamacpp/SmolLM2-135M-Instruct
  price: { input: 0, output: 0 }
  generation_config:
    max_tokens: 200
    response_format:
      json_schema:
        schema:
          properties: { explanation: { maxLength: 80 }, action: { maxLength: 40 } }
