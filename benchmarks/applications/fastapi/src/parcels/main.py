from fastapi import FastAPI

from parcels.routers import quotes, shipments

app = FastAPI()
app.include_router(quotes.router)
app.include_router(shipments.router, prefix="/shipments")
