from django.core.mail import send_mail
from django.db.models.signals import post_save
from django.dispatch import receiver

from .models import Booking


@receiver(post_save, sender=Booking)
def announce_booking(instance: Booking, **kwargs: object) -> None:
    send_mail(f"{instance.room.name} is booked", "", None, ["desk@example.com"])
