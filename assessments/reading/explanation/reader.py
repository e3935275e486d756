def read_explanation(field, message, setting):
    raise NotImplementedError
