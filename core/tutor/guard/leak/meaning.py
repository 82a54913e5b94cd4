def paraphrased(exchange, judges):
    return None
