import json

from parcels.main import app

if __name__ == "__main__":
    print(json.dumps(app.openapi()))
